//! The log: one line for each event, as text or JSON, on standard error.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::sync::OnceLock;
use std::{env, fmt, io, panic};

use clap::{Args, ValueEnum};
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::fmt::format::Writer;
use tracing_subscriber::fmt::{FmtContext, FormatEvent, FormatFields, format, layer};
use tracing_subscriber::prelude::*;
use tracing_subscriber::registry::LookupSpan;

static NODE: OnceLock<String> = OnceLock::new();

#[derive(Args, Clone, Copy, Default)]
pub struct LogSettings {
    /// How each line of the log is written
    #[arg(long, env = "RUMPUS_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    pub log_format: LogFormat,

    /// error, warn, info or debug [default: what RUST_LOG says, or info]
    #[arg(long, env = "RUMPUS_LOG_LEVEL", value_name = "LEVEL")]
    log_level: Option<Level>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

impl LogSettings {
    pub fn start(self) {
        let ours_at = |level: Level| {
            Targets::new().with_default(level.min(Level::WARN)).with_target("rumpus", level)
        };
        let from_environment = || env::var("RUST_LOG").ok()?.parse().ok();
        let wanted =
            self.log_level.map(ours_at).or_else(from_environment).unwrap_or(ours_at(Level::INFO));
        // Below `info`, libraries write out requests' paths and queries' values: tokens and seeds.
        let discreet = filter_fn(|event| {
            *event.level() <= Level::INFO || event.target().starts_with("rumpus")
        });
        let lines = layer().with_writer(io::stderr).with_ansi(false);
        let lines = match self.log_format {
            LogFormat::Text => lines.event_format(Line(LogFormat::Text, format())).boxed(),
            LogFormat::Json => {
                let objects = format().json().flatten_event(true).with_span_list(false);
                lines.json().event_format(Line(LogFormat::Json, objects)).boxed()
            }
        };
        tracing_subscriber::registry().with(lines).with(wanted).with(discreet).init();
    }
}

/// From here on, every line names this node, and a panic is a line like any other.
pub fn speak_for(node: &str) {
    NODE.get_or_init(|| node.into());
    panic::set_hook(Box::new(|panic| {
        let at = panic.location().map(ToString::to_string);
        let backtrace = Some(Backtrace::capture())
            .filter(|backtrace| backtrace.status() == BacktraceStatus::Captured)
            .map(|backtrace| backtrace.to_string());
        tracing::error!(cause = panic.payload_as_str(), at, backtrace, "a panic");
    }));
}

/// Finishes the line that `F` has written. `tracing` has no fields that belong to every event, so
/// the node's is added here.
struct Line<F>(LogFormat, F);

impl<S, N, F> FormatEvent<S, N> for Line<F>
where
    S: Subscriber + for<'a> LookupSpan<'a>,
    N: for<'a> FormatFields<'a> + 'static,
    F: FormatEvent<S, N>,
{
    fn format_event(&self, ctx: &FmtContext<S, N>, out: Writer, event: &Event) -> fmt::Result {
        let mut line = String::new();
        self.1.format_event(ctx, Writer::new(&mut line), event)?;
        let line = line.strip_suffix('\n').unwrap_or(&line);
        match self.0 {
            LogFormat::Text => finish_text(line, out),
            LogFormat::Json => finish_json(line, out),
        }
    }
}

/// Escapes what could end a line or steer a terminal, in whichever field it came.
fn finish_text(line: &str, mut out: Writer) -> fmt::Result {
    for character in line.chars() {
        match character {
            '"' | '\'' | '\\' => out.write_char(character)?,
            _ => write!(out, "{}", character.escape_debug())?,
        }
    }
    match NODE.get() {
        Some(node) => writeln!(out, " node={node:?}"),
        None => writeln!(out),
    }
}

fn finish_json(line: &str, mut out: Writer) -> fmt::Result {
    match (NODE.get(), line.strip_suffix('}')) {
        (Some(node), Some(open_object)) => {
            let node = serde_json::to_string(node).map_err(|_| fmt::Error)?;
            writeln!(out, "{open_object},\"node\":{node}}}")
        }
        _ => writeln!(out, "{line}"),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn a_field_cannot_forge_a_line_or_steer_a_terminal() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let writer = Arc::new(file.reopen().unwrap());
        let lines = layer()
            .with_writer(writer)
            .with_ansi(false)
            .event_format(Line(LogFormat::Text, format()));
        tracing::subscriber::with_default(tracing_subscriber::registry().with(lines), || {
            tracing::warn!(error = %"Zoé\nERROR forged\r\u{202e}\u{2028}", "it said {}", "a\nb");
        });
        let log = std::fs::read_to_string(file.path()).unwrap();
        assert!(
            log.ends_with("it said a\\nb error=Zoé\\nERROR forged\\r\\u{202e}\\u{2028}\n"),
            "{log}"
        );
    }
}
