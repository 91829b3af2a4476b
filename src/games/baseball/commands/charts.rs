//! `--charts`.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use clap::Args;

use crate::games::baseball::import::charts;
use crate::games::baseball::rules::charts::Charts;

#[derive(Args)]
pub struct ChartsSetting {
    /// A folder of a league's own baseball charts; those that it lacks are the bundled ones
    #[arg(long, env = "RUMPUS_CHARTS", value_name = "DIR")]
    charts: Option<PathBuf>,
}

impl ChartsSetting {
    pub fn load(&self) -> anyhow::Result<Arc<Charts>> {
        let Some(folder) = &self.charts else { return Ok(Charts::bundled()) };
        let charts = charts::read(folder).map(Arc::new);
        charts.with_context(|| format!("cannot use --charts {}", folder.display()))
    }
}
