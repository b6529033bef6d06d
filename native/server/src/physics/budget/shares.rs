//! Divides a budget that is too small.

use std::collections::BTreeMap;

/// The pace of each island, given its place and its cost.
///
/// Places get equal shares, and what one leaves goes to the others. Within a place, islands that
/// cost less than an equal share run at full speed, and the rest all at one pace.
pub(super) fn paces(islands: &[([i32; 2], f64)], budget: f64) -> Vec<f64> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    islands.iter().for_each(|&(place, cost)| places.entry(place).or_default().push(cost));
    let allowance = ceiling(places.values().map(|costs| costs.iter().sum()).collect(), budget);
    let rule = |(place, costs): ([i32; 2], Vec<f64>)| {
        let most = ceiling(costs.clone(), allowance);
        let (over, wanted) = (costs.iter().filter(|&&cost| cost > most))
            .fold((0.0, 0.0), |sum, cost| (sum.0 + 1.0, sum.1 + cost));
        (place, (most, most * over / wanted))
    };
    let rules: BTreeMap<_, _> = places.into_iter().map(rule).collect();
    let pace = |(place, cost): &([i32; 2], f64)| {
        let (most, pace) = rules[place];
        if *cost > most { pace } else { 1.0 }
    };
    islands.iter().map(pace).collect()
}

/// The most that any of `costs` may take, if together they have `budget`.
fn ceiling(mut costs: Vec<f64>, mut budget: f64) -> f64 {
    costs.sort_by(f64::total_cmp);
    for (index, cost) in costs.iter().enumerate() {
        let share = budget / (costs.len() - index) as f64;
        if *cost > share * (1.0 + 1e-9) {
            return share;
        }
        budget -= cost;
    }
    f64::INFINITY
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_of_cheap_islands_slows_no_costly_one_elsewhere() {
        let mut islands = vec![([9, 9], 30.0), ([0, 0], 0.01)];
        islands.extend([([0, 0], 1.0); 1000]);
        let paces = paces(&islands, 100.0);
        assert_eq!(paces[..2], [1.0, 1.0]);
        let spent: f64 = islands.iter().zip(&paces).map(|(island, pace)| island.1 * pace).sum();
        assert!((spent - 100.0).abs() < 1e-6, "{spent}");
    }
}
