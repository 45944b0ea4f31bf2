//! Adding features up. A search wants their weighted sums, and tuning wants each count.

use super::features::Feature;
use super::weights::{Sums, WEIGHTS};

/// Takes one side's counts.
pub(super) trait FeatureCounter {
    /// Counts for the weight at that place in the feature's row.
    fn add_at(&mut self, feature: Feature, place: usize, count: f32);

    #[inline(always)]
    fn add(&mut self, feature: Feature, count: f32) {
        self.add_at(feature, 0, count);
    }

    /// Counts as `count` does. A counter that wants only weighted sums adds the cached `known` instead.
    fn add_known(&mut self, _known: Sums, count: impl FnOnce(&mut Self)) {
        count(self);
    }
}

impl FeatureCounter for Sums {
    #[inline(always)]
    fn add_at(&mut self, feature: Feature, place: usize, count: f32) {
        let [opening, ending] = WEIGHTS[feature as usize].1[place];
        self[0] += opening * count;
        self[1] += ending * count;
    }

    #[inline(always)]
    fn add_known(&mut self, [opening, ending]: Sums, _count: impl FnOnce(&mut Self)) {
        self[0] += opening;
        self[1] += ending;
    }
}
