use std::collections::VecDeque;

/// Client ticks of history that the line is fitted to.
const WINDOW: f64 = 100.0;
/// History from before a silence or a leap of this many ticks says nothing about the slope after it.
const BREAK: f64 = 20.0;
/// How much the earlier rate counts: as much as 19 ticks of samples, whose own slope is mostly jitter.
const PRIOR_WEIGHT: f64 = 600.0;
/// From 0.5 to 200 TPS.
const RANGE: (f64, f64) = (0.025, 10.0);

/// Estimates server ticks per client tick, as the slope of a line through recent arrivals.
#[derive(Clone, Debug)]
pub(super) struct Rate {
    /// A client tick, and the newest server time known on it.
    samples: VecDeque<(f64, f64)>,
    prior: f64,
    value: f64,
}

impl Default for Rate {
    fn default() -> Self {
        Self { samples: VecDeque::new(), prior: 1.0, value: 1.0 }
    }
}

impl Rate {
    pub(super) fn value(&self) -> f64 {
        self.value
    }

    pub(super) fn sample(&mut self, tick: f64, time: f64) {
        let is_break = self.samples.back().is_some_and(|&(last_tick, last_time)| {
            let ticks = tick - last_tick;
            ticks > BREAK || time - last_time > ticks * self.value + BREAK
        });
        while self.samples.front().is_some_and(|oldest| is_break || tick - oldest.0 > WINDOW) {
            self.samples.pop_front();
            self.prior = self.value;
        }
        self.samples.push_back((tick, time));

        let count = self.samples.len() as f64;
        let mean_tick = self.samples.iter().map(|sample| sample.0).sum::<f64>() / count;
        let (mut rise, mut run) = (PRIOR_WEIGHT * self.prior, PRIOR_WEIGHT);
        for &(sample_tick, sample_time) in &self.samples {
            rise += (sample_tick - mean_tick) * (sample_time - time);
            run += (sample_tick - mean_tick).powi(2);
        }
        self.value = (rise / run).clamp(RANGE.0, RANGE.1);
    }
}
