use super::rate::Rate;

/// Server ticks that the drawn time stays behind the newest pose, so that late ones are in time.
const DELAY: f64 = 2.0;
/// The share of its error that one packet takes out of the estimate.
const CORRECTION: f64 = 0.05;
/// An error of more server ticks than this is not eased out but reset.
const RESET_ERROR: f64 = 3.0;
/// The share of its distance from the estimate that the drawn time makes up each tick. Packets
/// come in clumps; this keeps their corrections out of the drawn speed.
const EASING: f64 = 0.1;
/// A drawn time this many ticks behind the estimate leaps to it, even in the middle of a motion.
const LEAP_LAG: f64 = 10.0;
/// A stamp this many ticks in the past is no late packet: the server's time has been set back.
const SET_BACK: f64 = 1200.0;

/// Follows the server's time from the stamps of its poses, and picks the moment to draw.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    times: Option<Times>,
    rate: Rate,
    ticks: u64,
    has_news: bool,
}

#[derive(Clone, Copy, Debug)]
struct Times {
    newest: f64,
    /// The stamp expected on packets that arrive before the next tick.
    expected: f64,
    drawn: f64,
    /// Client ticks for which the drawn time has been held at the newest stamp.
    waited: u32,
}

impl Clock {
    /// Takes in a pose's stamp. Only the first packet of each server tick counts, so the number of
    /// moving groups does not matter.
    pub fn observe(&mut self, game_time: i64) {
        let time = game_time as f64;
        let drawn = time - DELAY - 1.0;
        let first = Times { newest: f64::NEG_INFINITY, expected: time, drawn, waited: 0 };
        let times = self.times.get_or_insert(first);
        if time > times.newest {
            let error = time - times.expected;
            times.expected += if error.abs() > RESET_ERROR { error } else { error * CORRECTION };
            times.newest = time;
            self.has_news = true;
        }
    }

    /// Whether `game_time` is so far in the past that playback has to start afresh.
    pub(crate) fn is_set_back(&self, game_time: i64) -> bool {
        self.times.is_some_and(|times| (game_time as f64) < times.newest - SET_BACK)
    }

    /// Advances one client tick and returns the server time to draw at its end, once a stamp has
    /// been seen. That time never falls and never passes the newest stamp.
    pub fn tick(&mut self) -> Option<f64> {
        self.ticks += 1;
        let times = self.times.as_mut()?;
        if std::mem::take(&mut self.has_news) {
            self.rate.sample(self.ticks as f64, times.newest);
        }
        let rate = self.rate.value();
        let lag = times.expected - DELAY - (times.drawn + rate);
        // After a wait everything stands still, so a leap breaks no motion. One stray packet among
        // steady ones can reset the estimate too, and is better eased out.
        let leaps = lag > if times.waited > 1 { RESET_ERROR } else { LEAP_LAG };
        let step = rate + if leaps { lag } else { lag * EASING };
        times.drawn = (times.drawn + step.max(0.0)).min(times.newest);
        times.waited = if times.drawn < times.newest { 0 } else { times.waited.saturating_add(1) };
        times.expected += rate;
        Some(times.drawn)
    }

    /// The stamp expected on a packet that arrives now.
    pub fn expected_time(&self) -> Option<f64> {
        self.times.map(|times| times.expected)
    }

    /// Server ticks per client tick: 0.75 for a server at 15 TPS.
    pub fn rate(&self) -> f64 {
        self.rate.value()
    }
}
