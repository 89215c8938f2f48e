pub fn run(_: Vec<crate::source::Input>, _: impl FnOnce(crate::settings::Settings) -> anyhow::Result<crate::settings::Settings>) -> anyhow::Result<()> { Ok(()) }
