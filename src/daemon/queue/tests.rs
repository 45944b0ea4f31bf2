use std::num::NonZero;

use super::*;
use crate::model::{DAY, HOUR, later_by};
use Urgency::{Alarm, Courtesy, MustAct, Ordinary, Requested};

/// A queue with a server that answers as it is told.
struct Post {
    queue: Queue,
    limits: Limits,
    now: Timestamp,
    sent: Vec<u64>,
    judged: Vec<(u64, Delivery)>,
    mails: u64,
}

fn refusal(is_permanent: bool) -> Option<Declined> {
    Some(Declined { is_permanent, takes_others: false, reply: "no".into() })
}

impl Post {
    fn new(per_day: usize) -> Post {
        let limits = Limits { send_per_day: NonZero::new(per_day), ..Limits::default() };
        let now = "2030-01-01T00:00:00Z".parse().unwrap();
        Post { queue: Queue::new(Vec::new()), limits, now, sent: Vec::new(), judged: Vec::new(), mails: 0 }
    }

    fn add(&mut self, to: &str, game: &str, urgency: Urgency, lane: Lane) {
        let (to, game): (Address, _) = (format!("{to}@example.org").parse().unwrap(), game.parse().ok());
        let entry = QueueEntry { mailbox: to.mailbox_key(), to, urgency, queued: self.now, game, lane, deferred: None };
        self.queue.insert(OutboxId(self.mails), entry);
        self.mails += 1;
    }

    fn to(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.add(name, "g", Ordinary, Lane::Quick));
    }

    /// Sends until the queue falls idle, as the daemon does, and returns what went.
    fn run(&mut self, mut server: impl FnMut(&str) -> Option<Declined>) -> Vec<u64> {
        for _ in 0..1000 {
            let batches = Lane::ALL.map(|lane| (lane, self.queue.next_batch(lane, &self.limits, self.now)));
            if batches.iter().all(|(_, batch)| batch.is_empty()) {
                self.queue.end_round();
                return std::mem::take(&mut self.sent);
            }
            for (lane, batch) in batches {
                for id in batch {
                    let Some(declined) = server(self.queue.waiting[&id].to.local_part()) else {
                        self.queue.sent(id, self.now);
                        self.sent.push(id.0);
                        continue;
                    };
                    let verdict = self.queue.declined(id, declined, self.now);
                    match verdict {
                        Some(Delivery::Deferred) => {
                            self.queue.waiting.get_mut(&id).unwrap().deferred.get_or_insert(self.now);
                        }
                        Some(_) => self.queue.remove(id),
                        None => {}
                    }
                    self.judged.extend(verdict.map(|verdict| (id.0, verdict)));
                    break;
                }
                self.queue.batch_ended(lane);
            }
        }
        panic!("the queue never fell idle");
    }

    fn wait(&mut self, seconds: i64) {
        self.now = later_by(self.now, seconds);
    }
}

#[test]
fn under_a_quota_those_who_must_act_go_first_and_each_games_mail_stays_in_order() {
    let mut post = Post::new(3);
    for (to, game, urgency) in
        [("b", "h", Ordinary), ("b", "g", Courtesy), ("b", "g", Ordinary), ("b", "g", MustAct), ("c", "h", MustAct)]
    {
        post.add(to, game, urgency, Lane::Quick);
    }
    assert_eq!(post.run(|_| None), [2, 4, 3]);
    assert!(post.queue.waits_for_quota(&post.limits, post.now));
    post.add("mod", "", Alarm, Lane::Quick);
    assert_eq!(post.run(|_| None), [5]);
    post.wait(DAY);
    assert_eq!(post.run(|_| None), [0, 1]);
    assert!(!post.queue.waits_for_quota(&post.limits, post.now));
}

#[test]
fn courtesy_mail_cannot_use_up_the_quota() {
    let mut post = Post::new(10);
    (0..20).for_each(|_| post.add("stranger", "", Courtesy, Lane::Quick));
    assert_eq!(post.run(|_| None), [0, 1]);
    assert!(!post.queue.waits_for_quota(&post.limits, post.now));
}

#[test]
fn a_slow_list_holds_up_nothing_but_a_slow_turn_keeps_its_place_in_its_game() {
    let mut post = Post::new(0);
    for (game, lane) in [("", Lane::Slow), ("g", Lane::Slow), ("", Lane::Quick), ("g", Lane::Quick), ("h", Lane::Quick)]
    {
        post.add("a", game, Ordinary, lane);
    }
    assert_eq!(post.queue.next_batch(Lane::Quick, &post.limits, post.now), [OutboxId(2), OutboxId(4)]);
}

#[test]
fn a_recipient_is_at_fault_only_once_another_has_succeeded() {
    let mut post = Post::new(0);
    let server = |to: &str| if to.starts_with("dead") { refusal(true) } else { None };
    post.to("dead1 dead2 dead1");
    assert!(post.run(server).is_empty() && post.judged.is_empty() && post.queue.trouble().is_some());
    post.wait(1);
    post.to("alive");
    assert_eq!(post.run(server), [3]);
    post.judged.sort_by_key(|(id, _)| *id);
    assert_eq!(post.judged, [0, 1, 2].map(|id| (id, Delivery::Refused)));
    assert_eq!((post.queue.len(), post.queue.trouble()), (0, None));
}

#[test]
fn when_all_are_refused_nothing_is_given_up_however_long_that_lasts() {
    for is_permanent in [true, false] {
        let mut post = Post::new(0);
        (0..30).for_each(|number| post.to(&format!("p{number}")));
        for _ in 0..100 {
            post.run(|_| refusal(is_permanent));
            post.wait(HOUR);
        }
        assert!(post.judged.is_empty() && post.queue.trouble().is_some());
        assert_eq!(post.run(|_| None).len(), 30);
    }
}

#[test]
fn a_providers_quota_that_frees_a_few_mails_at_a_time_costs_none() {
    for freed in 1..4 {
        let mut post = Post::new(0);
        post.to("a b c d e f a b");
        let mut sent = 0;
        for round in 0..40 {
            if round < 10 {
                post.to(&format!("new{round}"));
            }
            let mut room = freed;
            sent += post.run(|_| if room == 0 { refusal(true) } else { (room -= 1, None).1 }).len();
            post.wait([20, 200][round % 2]);
        }
        assert_eq!((sent, &post.judged[..]), (18, &[][..]), "{freed}");
    }
}

#[test]
fn a_deferred_recipient_holds_up_nobody_and_counts_as_bounced_after_two_days() {
    let mut post = Post::new(0);
    let server = |to: &str| if to == "full" { refusal(false) } else { None };
    post.to("full b");
    assert_eq!((post.run(server), post.queue.trouble()), (vec![1], None));
    for (wait, verdict) in [(2 * DAY - 1, Delivery::Deferred), (1, Delivery::Refused)] {
        // A restart forgets all but what the outbox holds.
        post.queue.refusals = Refusals::default();
        post.wait(wait);
        post.run(server);
        assert_eq!(post.judged.pop(), Some((0, verdict)));
    }
}

#[test]
fn one_recipient_cannot_use_up_the_quota() {
    let mut post = Post::new(100);
    (0..200).for_each(|_| post.add("flood", "g", MustAct, Lane::Quick));
    post.add("early", "h", MustAct, Lane::Quick);
    let sent = post.run(|_| None);
    assert_eq!((sent.len(), sent[1]), (51, 200));
    post.add("late", "k", Ordinary, Lane::Quick);
    assert_eq!(post.run(|_| None), [201]);
}

#[test]
fn mail_that_was_asked_for_goes_behind_play() {
    for per_day in [0, 100] {
        let mut post = Post::new(per_day);
        post.add("alice", "g", Requested, Lane::Quick);
        post.add("alice", "g", Ordinary, Lane::Quick);
        assert_eq!(post.run(|_| None), [1, 0]);
    }
}

#[test]
fn a_turn_notice_with_hints_waits_for_no_review() {
    let mut post = Post::new(0);
    post.add("alice", "old", Requested, Lane::of(Effort::Great, Requested));
    post.add("carol", "h", Requested, Lane::of(Effort::Hints, Requested));
    assert_eq!(post.queue.next_batch(Lane::Slow, &post.limits, post.now).len(), 2);
    let lane = Lane::of(Effort::Hints, MustAct);
    post.add("bob", "g", MustAct, lane);
    assert!(lane != Lane::Slow);
    assert_eq!(post.queue.next_batch(lane, &post.limits, post.now), [OutboxId(2)]);
}
