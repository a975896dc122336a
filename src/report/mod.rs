//! Report figures, and their text, HTML, CSV and worksheet forms.
