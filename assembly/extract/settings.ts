import { Safeguards } from "./safeguards";
import { TargetCounts } from "./target-counts";

@unmanaged
@final
export class ScoringSettings {
  targets: TargetCounts;
  safeguards: Safeguards;
  /** Otherwise probabilities are relative frequencies, as in Moses. */
  smoothed: bool;
  withOrientations: bool;
  statisticsOnly: bool;
  rulesPerSource: i32;
}
