//! `sumdeck serve`.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use crate::app::{App, Person};
use crate::cli::{Context, OWNER};
use crate::text::{Message, Style, msg};
use crate::ui::Problem;
use crate::web::{Https, Listener, PublicUrl, Reach, Server, link_path, qr};

const HTTPS_PORT: u16 = 443;

#[derive(Args, Default)]
pub struct Arguments {
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(long)]
    share: bool,
    #[arg(long, value_name = "NAME")]
    domain: Option<String>,
    #[arg(long, value_name = "URL", requires = "domain", conflicts_with = "certificate")]
    acme_directory: Option<String>,
    #[arg(long, value_name = "FILE", requires = "key")]
    certificate: Option<PathBuf>,
    #[arg(long, value_name = "FILE", requires = "certificate")]
    key: Option<PathBuf>,
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<IpAddr>,
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    #[arg(long)]
    teachers_over_http: bool,
    #[arg(long)]
    no_open: bool,
}

impl Arguments {
    fn is_shared(&self) -> bool {
        self.share || self.listen.is_some_and(|address| !address.is_loopback())
    }

    fn is_for_the_internet(&self) -> bool {
        self.domain.is_some() || self.is_shared() && self.certificate.is_some()
    }

    fn address(&self) -> IpAddr {
        match self.listen {
            Some(address) => address,
            None if self.is_for_the_internet() => Ipv6Addr::UNSPECIFIED.into(),
            None if self.share => Ipv4Addr::UNSPECIFIED.into(),
            None => Ipv4Addr::LOCALHOST.into(),
        }
    }

    fn https(&self, app: &App) -> Result<Option<Https>, Problem> {
        let name = self.domain.as_ref().map(|typed| typed.trim().to_lowercase());
        if let Some(name) =
            name.as_deref().filter(|name| PublicUrl::of_name(name, HTTPS_PORT).is_none())
        {
            return Err(msg!("serve-not-a-domain", name = name).into());
        }
        if let Some((certificate, key)) = self.certificate.as_ref().zip(self.key.as_ref()) {
            return Ok(Some(Https::from_files(certificate, key, name.as_deref(), app)?));
        }
        let Some(name) = name else { return Ok(None) };
        let directory = self.acme_directory.as_deref();
        if let Some(url) = directory.filter(|url| !url.starts_with("https://")) {
            return Err(msg!("serve-not-a-directory", url = url).into());
        }
        Ok(Some(Https::from_authority(&name, directory, app.certificate_folder(OWNER)?, app)))
    }
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let public = arguments.public_url.as_deref().map(str::parse::<PublicUrl>).transpose()?;
    let app = context.app()?;
    let https = arguments.https(&app)?;
    let is_public = arguments.is_for_the_internet();
    let mut listener =
        Listener::bind(arguments.address(), arguments.port.or(is_public.then_some(HTTPS_PORT)))?;
    if is_public && listener.port == HTTPS_PORT {
        context.warn(listener.also_take_plain_http().err());
    }
    let certified = https.as_ref().map(|https| https.names.clone());
    let own_name = certified
        .iter()
        .flatten()
        .find(|name| *name != "localhost" || arguments.domain.is_some())
        .filter(|_| is_public);
    let reach = Reach {
        port: listener.port,
        shared: arguments.is_shared(),
        only_at: arguments.listen,
        public: public.or_else(|| PublicUrl::of_name(own_name?, listener.port)),
        certified,
        teachers_over_http: arguments.teachers_over_http,
        ..Reach::default()
    };
    // What is not a terminal may be a log, which must hold no secret.
    let opens = !arguments.no_open && https.is_none();
    let shows = context.front.is_attended();
    let link = (opens || shows).then(|| app.link(OWNER, Person::Owner)).transpose()?;
    let link = link.map(|link| reach.owners_url() + &link_path(&link));
    announce(&reach, link.as_deref().filter(|_| shows), context)?;
    if let Some(link) = link.filter(|_| opens) {
        std::thread::spawn(move || open_browser(&link));
    }
    listener.serve(Server::new(&app, reach, context.named_language), https);
    Ok(())
}

/// What whoever starts it should know of how it can be reached.
fn caution(reach: &Reach, urls: &[String]) -> Option<Message> {
    let is_plain = urls.iter().any(|url| url.starts_with("http:"));
    if is_plain && reach.teachers_over_http {
        Some(msg!("serve-teachers-in-the-clear"))
    } else if is_plain && reach.shared {
        Some(msg!("share-plain-http").then(msg!("serve-teachers-only-here")))
    } else if !urls.is_empty() {
        None
    } else if reach.shared {
        Some(msg!("share-no-network"))
    } else {
        reach.certified.is_some().then(|| msg!("serve-certificate-not-shared"))
    }
}

/// Without a desktop the crate would start a text browser, which would take the terminal.
fn open_browser(link: &str) {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_desktop = cfg!(any(windows, target_os = "macos"))
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"].into_iter().any(is_set);
    if has_desktop {
        // The terminal has said what to do if no browser opens.
        let _ = webbrowser::open(link);
    }
}

fn announce(reach: &Reach, link: Option<&str>, context: &mut Context) -> Result<(), Problem> {
    let url = reach.loopback_url();
    let urls = reach.urls();
    if context.wants_json() {
        context.front.print_json(&json!({ "url": url }))?;
        context.warn(caution(reach, &urls));
        return if urls.is_empty() {
            Ok(())
        } else {
            context.front.print_json(&json!({"urls": urls}))
        };
    }
    let front = &mut context.front;
    if let Some(blocks) = urls.first().and_then(|url| qr::blocks(url))
        && front.voice().style == Style::Symbols
    {
        front.print(&format!("{blocks}\n"))?;
    }
    front.say(&msg!("serve-listening", url = reach.owners_url()))?;
    if urls.iter().any(|url| *url != reach.owners_url()) {
        front.say(&msg!("share-open"))?;
        urls.iter().try_for_each(|url| front.print(&format!("  {url}\n")))?;
    }
    caution(reach, &urls).iter().try_for_each(|words| front.say(words))?;
    match link {
        Some(link) => front.say(&msg!("serve-own-link")).and(front.print(&format!("{link}\n"))),
        None => front.say(&msg!("serve-own-link-by-command")),
    }?;
    front.say(&msg!("serve-stop"))
}
