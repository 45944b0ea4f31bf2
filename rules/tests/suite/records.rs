//! Bringing a game back from its recorded tries, and keeping that record short.

use lagmail_rules::Side::{Black, White};
use lagmail_rules::{Calls, Ending, Game, Judged, Reason, Sequel, Step};

use crate::{game, game_from, play, send};

/// The game as it is followed from its record. If it has ended, a step must have ended it.
pub fn reloaded(game: &Game) -> Game {
    let mut loaded = Game::resume(game.rules().clone(), game.start_fen().to_owned()).unwrap();
    let (last, earlier) = game.turns().split_last().unwrap();
    for turn in earlier {
        loaded.follow(&turn.tries, Sequel::NextTurn).unwrap();
    }
    match game.ending() {
        Some(ending) => {
            loaded.follow(&last.tries, Sequel::GameOver).unwrap();
            loaded.end(ending);
        }
        None => loaded.follow(&last.tries, Sequel::SameTurn).unwrap(),
    }
    loaded
}

fn accepted(step: &str) -> [Judged; 1] {
    [Judged::new(step.parse().unwrap(), None, true, Calls::default())]
}

#[test]
fn a_stored_game_that_went_on_past_a_dead_position_still_opens() {
    let mut dead = game_from("chess", "7K/8/8/1p6/8/3B4/6b1/k7 w - - 0 1");
    let mut opened = dead.clone();
    play(&mut dead, "d3b5");
    assert_eq!(dead.ending(), Some(Ending::without_winner(Reason::DeadPosition)));
    opened.follow(&dead.turns()[0].tries, Sequel::NextTurn).unwrap();
    opened.follow(&accepted("a1a2"), Sequel::NextTurn).unwrap();
    assert_eq!((opened.mover(), opened.turns().len()), (Some(White), 3));
}

#[test]
fn a_record_is_refused_if_a_step_starts_on_an_empty_square_or_follows_the_end() {
    assert!(game("chess").follow(&accepted("e4e5"), Sequel::NextTurn).is_err());
    let mut mated = game("open");
    play(&mut mated, "f3 e5 g4 Qh4");
    assert!(reloaded(&mated).follow(&accepted("a7a6"), Sequel::NextTurn).is_err());
}

#[test]
fn neither_view_keeps_a_pruned_try() {
    let mut game = game("kriegspiel");
    let tries: Vec<Step> = ["e2d3", "e2d3", "e2e5", "e2e6", "e2e4"].map(|step| step.parse().unwrap()).to_vec();
    game.play(&tries);
    assert!(game.prune_rejections(0, 0, 2));
    assert_eq!(game.turns()[0].spell_tries(), "(e2-d3) (e2-e5) e2-e4");
    let overheard = game.view(Black).overheard().unwrap();
    assert_eq!((overheard.vain_pawn_captures, overheard.other_rejections), (1, 1));
    for side in [White, Black] {
        assert_eq!(game.view(side), reloaded(&game).view(side));
    }
}

#[test]
fn a_view_and_a_clone_stay_as_they_were_when_the_game_goes_on() {
    let mut game = game("lag 1");
    play(&mut game, "e4 d5");
    let (clone, view) = (game.clone(), game.view(White));
    send(&mut game, "e4-d5").unwrap();
    assert_eq!(view, clone.view(White));
    assert_eq!((clone.turns().len(), view.turns()[2].turn.tries.len(), game.turns().len()), (3, 0, 4));
}

#[test]
fn a_story_tells_of_a_capture_only_once_the_position_before_it_is_known() {
    let told = |game: &Game| game.view(White).story().concat().iter().map(ToString::to_string).collect::<Vec<_>>();
    let mut game = game("lag 1");
    play(&mut game, "e4 d5 e4-d5");
    assert_eq!(told(&game), ["e2-e4"]);
    play(&mut game, "Nf6");
    assert_eq!(told(&game), ["e2-e4", "d7-d5", "e4xd5"]);
}
