import { formatOf } from "../documents/formats.ts";
import { DocumentPanel } from "./document/panel.ts";
import { acceptDrops } from "./dom.ts";
import { GlossaryBox } from "./glossary-box.ts";
import { ModelBar } from "./model-bar.ts";
import { workOffline } from "./offline.ts";
import { createTabs, openPanel } from "./tabs.ts";
import { TrainPanel } from "./train/panel.ts";
import { TranslatePanel } from "./translate/panel.ts";

const models = new ModelBar();
const glossary = new GlossaryBox(models);
const translate = new TranslatePanel(models, glossary);
const documents = new DocumentPanel(models, glossary);
const train = new TrainPanel((model, sentence) => {
  openPanel(translate.id);
  void models.open(model, sentence);
  translate.focus();
});
const panels = [translate, documents, train];

document.querySelector("header")?.append(createTabs(panels));
document.querySelector("main")?.append(...panels.map(({ element }) => element));
document.querySelector("footer")?.append(workOffline());

acceptDrops(document.documentElement, (files) => {
  const model = files.find(({ name }) => /\.kkh$/i.test(name));
  const isDocument = !documents.element.hidden || (train.element.hidden && formatOf(files[0]?.name ?? "") !== "text");
  if (model) {
    if (!train.element.hidden) openPanel(translate.id);
    void models.open(model);
  } else if (isDocument && files.length === 1) {
    openPanel(documents.id);
    void documents.open(files[0]);
  } else {
    openPanel(train.id);
    void train.add(files);
  }
});
