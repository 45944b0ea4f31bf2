//! What the evaluation counts.

/// All are counted for each side, and follow from the pieces' definitions alone. Some have a row of weights.
#[derive(Clone, Copy, Debug)]
pub(super) enum Feature {
    /// A piece's average number of moves, on a board that is partly filled.
    Moves,
    /// The same, squared and over ten.
    MovesSquared,
    /// A piece that never leaves its colour.
    ColourBound,
    /// Two such pieces of one kind, on different colours.
    BothColours,
    Relay,
    /// By class: its side's pawns beyond five.
    WithPawns,
    /// By rank, counted from the side's own.
    LeaperRank,
    RiderRank,
    MediumRank,
    HeavyRank,
    /// By file, counted from the nearer edge.
    LeaperFile,
    RiderFile,
    MediumFile,
    HeavyFile,
    KingRank,
    KingFile,
    /// By class: squares that a piece reaches and no enemy pawn guards, beyond its average.
    Mobility,
    /// The same for their square root, since the first few matter most.
    MobilityRoot,
    /// A piece that rides along a file without pawns, or without its own.
    OpenFile,
    /// By class: a light piece in the far half that a pawn guards and none can drive off.
    Outpost,
    /// A light piece right behind a pawn.
    BehindPawn,
    /// Own pawns on the colour of a piece that is bound to it.
    PawnsOnColour,
    /// A light piece's distance from its own king.
    FarFromKing,
    /// By rank from the second, and within it by file.
    Pawn,
    Doubled,
    /// On a file that an enemy pawn closes, and on an open one.
    Isolated,
    Backward,
    /// By rank from the second.
    Supported,
    Abreast,
    Passed,
    /// By rank, with a piece in its way.
    PassedBlocked,
    /// By rank, with no piece or attack in its way.
    PassedFree,
    /// The king's distance from the square before it, times how far the pawn has come.
    PassedOwnKing,
    PassedOtherKing,
    /// A passed pawn that the other king, without pieces, cannot catch.
    Unstoppable,
    /// The king's distance from the nearest pawn.
    KingFromPawns,
    /// For the king's file and then one beside it: the nearest own pawn is 1, 2 or more ranks ahead, or there is none.
    Shelter,
    /// On those files the nearest enemy pawn is 1, 2, 3 or more ranks ahead, or there is none.
    Storm,
    MayCastle,
    /// By class: attacks on the squares around the enemy king.
    KingAttacks,
    /// By class: a piece that can check from a square where it cannot be taken.
    SafeChecks,
    /// Attacked squares beside the enemy king that only he guards.
    WeakAroundKing,
    /// The square of a sum of all those, without and with a heavy piece on the board.
    KingDanger,
    /// For the side to move, and for the other.
    AttackedByPawn,
    /// By a piece of a lighter class.
    AttackedByLesser,
    /// A light piece, by another.
    AttackedByEqual,
    /// Attacked, and not guarded.
    Hanging,
    HangingPawn,
    /// A piece that a pawn can attack with a safe step.
    PawnCouldAttack,
    Tempo,
    /// In a game with drops, for each piece on the board: its value in pawns, that it is no pawn, and that it is one.
    WithDrops,
    /// The same for a piece in hand.
    Held,
    /// A kind in hand that can be dropped with a safe check, for the side to move and for the other.
    DropChecks,
    /// Empty squares beside the enemy king that only he guards, times the pieces in hand.
    Holes,
    /// The king's danger squared, where checks count or come from the hand.
    SharpDanger,
    /// There: the king's distance from its first rank, and the empty squares in line with it.
    KingExposure,
    /// A side needs one more check, two, or more.
    ChecksNeeded,
    /// By the same: it has a check, as the side to move and as the other.
    CanCheck,
    /// As `WithDrops`, in a game with explosions.
    WithBlasts,
    /// There: all its officers' moves.
    MovesAmongBlasts,
    /// What its best blast would win, in pawns, for the side to move and for the other.
    BlastThreat,
    /// The pieces beside its king, whose capture would blow him up.
    BesideKing,
    /// The king is 1, 2, 3, 4 or more steps from its goal.
    GoalDistance,
    /// Each of those steps, where nobody can be mated.
    Race,
    /// The last piece of a kind that must not die out.
    LastOfItsKind,
}
