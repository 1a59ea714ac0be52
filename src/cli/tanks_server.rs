//! `eaglekeep tanks-server`: run the tank server on a broker.

use clap::value_parser;

use super::CliError;
use super::output::announce_server;
use crate::arcade::tanks::rooms::RoundTimes;
use crate::online::shutdown_signal;
use crate::online::tanks::{Broker, NetworkError, TankServer};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The RabbitMQ to serve on, like amqp://user:password@host:5672
    #[arg(long, value_name = "URL", env = "EAGLEKEEP_BROKER", hide_env_values = true)]
    broker: String,
    /// How long a round lasts
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=3600))]
    #[arg(default_value_t = RoundTimes::default().round_seconds)]
    round_seconds: u16,
    /// How long a tank may send nothing before it is kicked
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(2..=3600))]
    #[arg(default_value_t = RoundTimes::default().kick_seconds)]
    kick_seconds: u16,
}

impl Args {
    pub fn execute(self) -> Result<(), CliError> {
        let broker: Broker = self.broker.parse().map_err(CliError::Usage)?;
        let terms =
            RoundTimes { round_seconds: self.round_seconds, kick_seconds: self.kick_seconds };
        serve(&broker, terms).map_err(|error| CliError::Runtime(error.to_string()))
    }
}

fn serve(broker: &Broker, terms: RoundTimes) -> Result<(), NetworkError> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(TankServer::open(broker.clone(), terms)).and_then(|server| {
        let shutdown_signal = shutdown_signal(&runtime)?;
        announce_server(format_args!("Serving tanks on {broker}"));
        runtime.block_on(server.run_until(shutdown_signal));
        Ok(())
    });
    // Do not wait for a DNS lookup of the broker, which may be stuck.
    runtime.shutdown_background();
    result
}
