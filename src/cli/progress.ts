import { Presets, SingleBar } from "cli-progress";

export interface Progress {
  stage: string;
  /** How much of the stage is done, from 0 to 1. */
  fraction: number;
}

/** Runs `work` with a progress bar on standard error, if that is a terminal. */
export async function withProgressBar<Result>(
  work: (report: (progress: Progress) => void) => Promise<Result>,
): Promise<Result> {
  const format = "{bar} {percentage}% {stage} ({duration_formatted})";
  const bar = new SingleBar({ format, barsize: 24, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  bar.start(1, 0, { stage: "" });
  try {
    return await work(({ stage, fraction }) => bar.update(fraction, { stage }));
  } finally {
    bar.stop();
  }
}
