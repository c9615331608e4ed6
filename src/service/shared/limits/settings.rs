//! The configurable limits.

use std::net::IpAddr;

use ipnet::IpNet;

#[derive(Clone, clap::Args)]
pub struct LimitSettings {
    /// Requests with a player's token
    #[arg(long, env = "CUBILETE_PLAYER_REQUESTS_PER_MINUTE", default_value_t = 3_000, value_name = "N")]
    pub player_requests_per_minute: u32,

    /// Requests with an app's key
    #[arg(long, env = "CUBILETE_APP_REQUESTS_PER_MINUTE", default_value_t = 120_000, value_name = "N")]
    pub app_requests_per_minute: u32,

    /// Requests from one IP address with no token or key
    #[arg(long, env = "CUBILETE_ADDRESS_REQUESTS_PER_MINUTE", default_value_t = 6_000, value_name = "N")]
    pub address_requests_per_minute: u32,

    /// CPU time for one player's pictures, replays, bots and other costly work
    #[arg(long, env = "CUBILETE_PLAYER_CPU_MS_PER_MINUTE", default_value_t = 6_000, value_name = "MS")]
    pub player_cpu_ms_per_minute: u32,

    /// CPU time for the costly work of an app's key
    #[arg(long, env = "CUBILETE_APP_CPU_MS_PER_MINUTE", default_value_t = 60_000, value_name = "MS")]
    pub app_cpu_ms_per_minute: u32,

    /// CPU time for the costly work of one IP address with no token or key
    #[arg(long, env = "CUBILETE_ADDRESS_CPU_MS_PER_MINUTE", default_value_t = 6_000, value_name = "MS")]
    pub address_cpu_ms_per_minute: u32,

    /// Guests created from one IP address
    #[arg(long, env = "CUBILETE_SIGN_UPS_PER_HOUR", default_value_t = 600, value_name = "N")]
    pub sign_ups_per_hour: u32,

    /// Attempts to sign in from one IP address
    #[arg(long, env = "CUBILETE_SIGN_INS_PER_HOUR", default_value_t = 600, value_name = "N")]
    pub sign_ins_per_hour: u32,

    /// Actions that bots and autoplay may play for one player in ten minutes. Past it, their games slow down
    #[arg(long, env = "CUBILETE_PLAYER_BOT_ENTRIES", default_value_t = 5_000, value_name = "N")]
    pub player_bot_entries: u32,

    /// Actions that bots may play in ten minutes in an app's games that have no player
    #[arg(long, env = "CUBILETE_APP_BOT_ENTRIES", default_value_t = 1_000_000, value_name = "N")]
    pub app_bot_entries: u32,

    /// Games created by one player
    #[arg(long, env = "CUBILETE_PLAYER_GAMES_PER_HOUR", default_value_t = 2_000, value_name = "N")]
    pub player_games_per_hour: u32,

    /// Games created with an app's key
    #[arg(long, env = "CUBILETE_APP_GAMES_PER_HOUR", default_value_t = 500_000, value_name = "N")]
    pub app_games_per_hour: u32,

    /// Unfinished games that one player has created or joined
    #[arg(long, env = "CUBILETE_PLAYER_OPEN_GAMES", default_value_t = 200, value_name = "N")]
    pub player_open_games: u32,

    /// Streams and long polls of one player
    #[arg(long, env = "CUBILETE_PLAYER_STREAMS", default_value_t = 100, value_name = "N")]
    pub player_streams: u32,

    /// Streams and long polls of one app
    #[arg(long, env = "CUBILETE_APP_STREAMS", default_value_t = 10_000, value_name = "N")]
    pub app_streams: u32,

    /// Streams and long polls from one IP address with no token
    #[arg(long, env = "CUBILETE_ADDRESS_STREAMS", default_value_t = 1_000, value_name = "N")]
    pub address_streams: u32,

    /// Connections from one IP address that is not a proxy. Those that have sent an app's key do not count
    #[arg(long, env = "CUBILETE_ADDRESS_CONNECTIONS", default_value_t = 2_000, value_name = "N")]
    pub address_connections: u32,

    /// The proxies whose X-Forwarded-For is trusted, such as 10.0.0.0/8,::1
    #[arg(long, env = "CUBILETE_TRUSTED_PROXIES", value_delimiter = ',', value_name = "NETWORKS", value_parser = network)]
    pub trusted_proxies: Vec<IpNet>,
}

pub fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from));
    network.ok_or("give addresses or networks, such as 10.0.0.0/8,::1")
}
