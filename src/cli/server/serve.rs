//! `sumdeck serve`.

use clap::Args;
use serde_json::json;

use crate::app::Person;
use crate::cli::{Context, OWNER};
use crate::text::{Style, msg};
use crate::ui::Problem;
use crate::web::{Listener, PublicUrl, Reach, Server, link_path, qr};

#[derive(Args, Default)]
pub struct Arguments {
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    #[arg(long)]
    share: bool,
    #[arg(long, value_name = "URL")]
    public_url: Option<String>,
    #[arg(long)]
    no_open: bool,
}

pub fn run(arguments: &Arguments, context: &mut Context) -> Result<(), Problem> {
    let public = arguments.public_url.as_deref().map(str::parse::<PublicUrl>).transpose()?;
    let app = context.app()?;
    let listener = Listener::bind(arguments.port, arguments.share)?;
    let reach = Reach { port: listener.port, shared: arguments.share, public };
    // What is not a terminal may be a log, which must hold no secret.
    let opens = !arguments.no_open;
    let shows = context.front.is_attended();
    let link = (opens || shows).then(|| app.link(OWNER, Person::Owner)).transpose()?;
    let link = link.map(|link| reach.owners_url() + &link_path(&link));
    announce(&reach, link.as_deref().filter(|_| shows), context)?;
    if let Some(link) = link.filter(|_| opens) {
        std::thread::spawn(move || open_browser(&link));
    }
    listener.serve(Server::new(&app, reach, context.named_language));
    Ok(())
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
        context.warn(reach.shared.then(|| msg!("share-plain-http")));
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
    front.say(&msg!("serve-listening", url = url))?;
    if !urls.is_empty() {
        front.say(&msg!("share-open"))?;
        urls.iter().try_for_each(|url| front.print(&format!("  {url}\n")))?;
    }
    if reach.shared {
        front.say(&if urls.is_empty() {
            msg!("share-no-network")
        } else {
            msg!("share-plain-http")
        })?;
    }
    match link {
        Some(link) => front.say(&msg!("serve-own-link")).and(front.print(&format!("{link}\n"))),
        None => front.say(&msg!("serve-own-link-by-command")),
    }?;
    front.say(&msg!("serve-stop"))
}
