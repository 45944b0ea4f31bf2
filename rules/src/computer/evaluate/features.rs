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
}
