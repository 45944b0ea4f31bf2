//! What the evaluation counts, and what each count is worth. `tuning.rs` prints new weights for this table.

/// All are counted for each side, and follow from the pieces' definitions alone.
#[derive(Clone, Copy, Debug)]
pub(super) enum Term {
    Pawn,
    /// A piece's average number of moves, on a board that is partly filled.
    Moves,
    /// The same, squared and over ten.
    MovesSquared,
    /// A piece that never leaves its colour.
    ColourBound,
    /// Two such pieces of one kind, on different colours.
    BothColours,
    Relay,
    /// Squares that a piece reaches and no enemy pawn guards, beyond its average.
    LightMobility,
    MediumMobility,
    HeavyMobility,
    LightCentre,
    MediumCentre,
    HeavyCentre,
    /// On its first rank.
    LightAtHome,
    /// A piece that rides along a file without pawns.
    OpenFile,
    HalfOpenFile,
    SeventhRank,
    /// A light piece in the far half that a pawn guards.
    Outpost,
    KingCentre,
    KingAdvance,
    KingOnCentreFile,
    /// Own pawns on the two ranks before the king.
    Shelter,
    /// Files at the king without a pawn of its own.
    KingFileOpen,
    /// Attacks on the squares around the enemy king.
    KingAttacks,
    /// The number of pieces that make them, squared.
    KingAttackers,
    Doubled,
    Isolated,
    Supported,
    Abreast,
    /// Its nearness to the centre files, times its advance up to two ranks.
    PawnInCentre,
    PawnAdvance,
    Passed,
    /// The square of how near a passed pawn is to promoting.
    PassedFar,
    PassedBlocked,
    /// How much nearer its king is than the other, times its advance.
    PassedEscort,
    AttackedByPawn,
    /// Attacked, and not guarded.
    Hanging,
    Tempo,
}

/// In hundredths of a pawn, with all pieces on the board and with none; in the order of [`Term`].
pub(super) const WEIGHTS: [(Term, f32, f32); 37] = [
    (Term::Pawn, 82.0, 112.0),
    (Term::Moves, 52.0, 50.0),
    (Term::MovesSquared, 12.0, 15.0),
    (Term::ColourBound, -38.0, -30.0),
    (Term::BothColours, 28.0, 48.0),
    (Term::Relay, 380.0, 350.0),
    (Term::LightMobility, 5.0, 5.0),
    (Term::MediumMobility, 3.0, 4.0),
    (Term::HeavyMobility, 1.5, 2.5),
    (Term::LightCentre, 5.0, 4.0),
    (Term::MediumCentre, 0.0, 0.0),
    (Term::HeavyCentre, 0.0, 4.0),
    (Term::LightAtHome, -14.0, -6.0),
    (Term::OpenFile, 28.0, 8.0),
    (Term::HalfOpenFile, 12.0, 8.0),
    (Term::SeventhRank, 12.0, 18.0),
    (Term::Outpost, 20.0, 12.0),
    (Term::KingCentre, -6.0, 9.0),
    (Term::KingAdvance, -22.0, 0.0),
    (Term::KingOnCentreFile, -18.0, 0.0),
    (Term::Shelter, 13.0, 0.0),
    (Term::KingFileOpen, -18.0, 0.0),
    (Term::KingAttacks, 7.0, 1.0),
    (Term::KingAttackers, 7.0, 0.0),
    (Term::Doubled, -10.0, -20.0),
    (Term::Isolated, -9.0, -11.0),
    (Term::Supported, 9.0, 7.0),
    (Term::Abreast, 5.0, 4.0),
    (Term::PawnInCentre, 3.0, 0.0),
    (Term::PawnAdvance, 0.0, 3.0),
    (Term::Passed, 0.0, 10.0),
    (Term::PassedFar, 4.0, 7.0),
    (Term::PassedBlocked, -2.0, -3.0),
    (Term::PassedEscort, 0.0, 2.2),
    (Term::AttackedByPawn, -42.0, -34.0),
    (Term::Hanging, -16.0, -18.0),
    (Term::Tempo, 14.0, 10.0),
];
