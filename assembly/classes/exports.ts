import { Sequences } from "../collections/sequences";
import { Arena } from "../memory/arena";
import { List } from "../memory/list";
import { Clustering } from "./exchange";

export function createClustering(arena: Arena, text: Sequences<i32>, vocabularySize: i32, classes: i32): Clustering {
  return Clustering.create(arena, text, vocabularySize, classes);
}

/** Returns the share of the text's words whose class changed. */
export function exchangeWords(clustering: Clustering): f64 {
  return clustering.exchange();
}

export function wordClasses(clustering: Clustering): List<i32> {
  return clustering.classOf;
}
