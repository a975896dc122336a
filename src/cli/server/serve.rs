//! `sumdeck serve`.

use clap::Args;
use serde_json::json;

use crate::app::Person;
use crate::cli::{Context, OWNER};
use crate::text::msg;
use crate::ui::Problem;
use crate::web::{Listener, PublicUrl, Reach, Server, link_path};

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
    let (app, listener) = (context.app()?, Listener::bind(arguments.port, arguments.share)?);
    let reach = Reach { port: listener.port, shared: arguments.share, public };
    let url = reach.loopback_url();
    if context.wants_json() {
        context.front.print_json(&json!({ "url": url }))?;
    } else {
        for url in [url.clone()].into_iter().chain(reach.urls()) {
            context.front.say(&msg!("serve-listening", url = url))?;
        }
    }
    if !arguments.no_open {
        let link = url + &link_path(&app.link(OWNER, Person::Owner)?);
        std::thread::spawn(move || webbrowser::open(&link));
    }
    listener.serve(Server::new(&app, reach, context.named_language));
    Ok(())
}
