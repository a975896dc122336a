//! Where a spreadsheet splits a CSV file. That is a setting of the region, not of the language.

use unic_langid::LanguageIdentifier;

/// The regions whose spreadsheets split at a semicolon, mostly because they write a decimal comma.
const SEMICOLON_REGIONS: &str = "AD AL AM AO AR AT AZ BA BE BG BO BR BY CD CH CI CL CM CO CR CU CY CZ DE \
    DK DZ EC EE ES FI FO FR GE GL GR HR HU ID IS IT KG KZ LI LT LU LV MA MC MD ME MK MZ NL NO PL PT \
    PY RO RS RU SE SI SK SM SN TJ TM TN TR UA UY UZ VE VN XK ZA";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Separator {
    #[default]
    Comma,
    Semicolon,
}

impl Separator {
    /// From a locale's name, such as `en_DE.UTF-8` or `ru-RU`.
    pub fn of_locale(locale: &str) -> Self {
        let name = locale.split(['.', '@']).next().unwrap_or_default();
        let mut locale: LanguageIdentifier = name.parse().unwrap_or_default();
        // Firefox sends a bare `de`, whose likeliest region is then taken.
        locale.maximize();
        let is = |code: &str| locale.region.is_some_and(|region| region == code);
        // Canada has both, by language.
        let is_quebec = locale.language == "fr" && is("CA");
        if is_quebec || SEMICOLON_REGIONS.split(' ').any(is) {
            Self::Semicolon
        } else {
            Self::Comma
        }
    }

    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Separator;

    #[test]
    fn the_region_decides_and_not_the_language() {
        for locale in ["ru_RU.UTF-8", "en_DE", "en-ZA", "de_DE@euro", "sr-Latn-RS", "fr-CA"] {
            assert_eq!(Separator::of_locale(locale), Separator::Semicolon, "{locale}");
        }
        for locale in ["en_GB.UTF-8", "ru-US", "es_MX", "en_CA", "C.UTF-8", ""] {
            assert_eq!(Separator::of_locale(locale), Separator::Comma, "{locale}");
        }
    }

    #[test]
    fn a_language_with_no_region_has_its_likeliest() {
        use Separator::{Comma, Semicolon};
        let separators = ["de", "ru", "sv", "en", "ja"].map(Separator::of_locale);
        assert_eq!(separators, [Semicolon, Semicolon, Semicolon, Comma, Comma]);
    }
}
