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
    (Term::Pawn, 73.5, 106.3),
    (Term::Moves, 47.3, 46.2),
    (Term::MovesSquared, 7.2, 17.3),
    (Term::ColourBound, -24.0, -33.3),
    (Term::BothColours, 16.6, 56.9),
    (Term::Relay, 382.2, 288.0),
    (Term::LightMobility, 5.4, 6.3),
    (Term::MediumMobility, 3.2, 6.6),
    (Term::HeavyMobility, 2.4, 3.2),
    (Term::LightCentre, 3.0, 5.4),
    (Term::MediumCentre, 3.9, 2.7),
    (Term::HeavyCentre, -4.3, 14.3),
    (Term::LightAtHome, -7.1, -10.4),
    (Term::OpenFile, 32.8, -5.9),
    (Term::HalfOpenFile, 3.6, 30.7),
    (Term::SeventhRank, -12.7, 12.7),
    (Term::Outpost, 18.3, 3.2),
    (Term::KingCentre, 0.4, 3.9),
    (Term::KingAdvance, -20.0, -0.8),
    (Term::KingOnCentreFile, -16.7, -2.5),
    (Term::Shelter, 8.8, -2.8),
    (Term::KingFileOpen, -11.4, 0.8),
    (Term::KingAttacks, 7.9, -5.8),
    (Term::KingAttackers, 3.0, 8.4),
    (Term::Doubled, -4.0, -22.8),
    (Term::Isolated, -15.2, -0.3),
    (Term::Supported, 9.5, 7.5),
    (Term::Abreast, 6.9, 9.2),
    (Term::PawnInCentre, 4.3, -3.7),
    (Term::PawnAdvance, 1.8, 2.5),
    (Term::Passed, -8.9, 12.6),
    (Term::PassedFar, 2.5, 7.9),
    (Term::PassedBlocked, -2.3, -2.5),
    (Term::PassedEscort, -2.8, 5.3),
    (Term::AttackedByPawn, -38.7, -21.8),
    (Term::Hanging, -19.2, -13.6),
    (Term::Tempo, 10.1, -1.9),
];
