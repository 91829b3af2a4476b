use std::collections::BTreeMap;

use crate::games::baseball::league::rules::schedule::draw_up;

#[test]
fn every_team_plays_once_a_week_meets_the_others_evenly_and_is_at_home_half_the_time() {
    for (teams, weeks) in
        (2..=32).flat_map(|teams| [1, 2, 3, 7, 18, 54].map(|weeks| (teams, weeks)))
    {
        let (mut meetings, mut at_home, mut series) =
            (BTreeMap::<_, i32>::new(), [0_i32; 32], [0; 32]);
        for week in draw_up(teams, weeks) {
            let mut playing = Vec::from_iter(week.iter().flat_map(|it| [it.away, it.home]));
            playing.sort();
            playing.dedup();
            assert_eq!(playing.len(), usize::from(teams / 2 * 2), "{teams} teams");
            playing.into_iter().for_each(|team| series[usize::from(team)] += 1);
            for it in week {
                *meetings.entry((it.away.min(it.home), it.away.max(it.home))).or_default() += 1;
                at_home[usize::from(it.home)] += 1;
                at_home[usize::from(it.away)] -= 1;
            }
            assert!(at_home.iter().all(|more| more.abs() <= 3), "{teams} teams: {at_home:?}");
        }
        let spread = |counts: &[i32]| counts.iter().max().unwrap() - counts.iter().min().unwrap();
        let pairs = (0..teams).flat_map(|one| (one + 1..teams).map(move |other| (one, other)));
        let meetings = Vec::from_iter(pairs.map(|pair| meetings.get(&pair).copied().unwrap_or(0)));
        assert!(
            spread(&meetings) <= 1 && spread(&series[..teams.into()]) <= 1,
            "{teams} teams, {weeks} weeks"
        );
        assert!(
            at_home.iter().all(|more| more.abs() <= 1),
            "{teams} teams, {weeks} weeks: {at_home:?}"
        );
    }
}
