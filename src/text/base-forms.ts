// The dictionary forms that an inflected word may have. They are only looked up, so one that is no word is harmless.

/** Each rule is an ending, and what a dictionary form may have in its place. */
function rules(list: string): [ending: string, replacement: string][] {
  return list.split(" ").map((rule) => [rule.split(">")[0], rule.split(">")[1] ?? ""]);
}

const ENDINGS: Record<string, ReturnType<typeof rules> | undefined> = {
  en: rules(
    "s ses>s xes>x zes>z ches>ch shes>sh oes>o ies>y ves>f ves>fe ices>ex ices>ix ses>sis men>man " +
      "ed>e ed ied>y ing>e ing ying>ie",
  ),
  de: rules("s es e en n er ern em t>en st>en te>en ten>en e>en"),
  nl: rules("s en e"),
  fr: rules("s x aux>al e es ent>er é>er ée>er és>er ées>er ez>er ons>er e>er"),
  es: rules("s es ces>z a>o as>o"),
  pt: rules("s es ões>ão ns>m is>l a>o as>o"),
  it: rules("i>o i>e e>a chi>co che>ca"),
  ru: rules("а у ом е ы ов ам ами ах и ы>а у>а е>а ой>а и>а и>я ю>я я>ь ю>ь и>ь"),
  hi: rules("ों ें ों>ा े>ा ियों>ी ियाँ>ी ियां>ी एं एँ ओं"),
};

const IRREGULAR_ENGLISH = new Map(
  (
    "child:children person:people foot:feet tooth:teeth mouse:mice goose:geese criterion:criteria medium:media " +
    "phenomenon:phenomena begin:began,begun bind:bound break:broke,broken bring:brought build:built buy:bought " +
    "catch:caught choose:chose,chosen come:came draw:drew,drawn drink:drank,drunk drive:drove,driven eat:ate,eaten " +
    "fall:fell,fallen find:found fly:flew,flown forget:forgot,forgotten freeze:froze,frozen get:got,gotten " +
    "give:gave,given go:goes,going,went,gone grow:grew,grown hide:hid,hidden hold:held keep:kept know:knew,known " +
    "lose:lost make:made meet:met pay:paid ride:rode,ridden run:ran say:said see:saw,seen sell:sold send:sent " +
    "show:shown sing:sang,sung sleep:slept speak:spoke,spoken spend:spent stand:stood swim:swam,swum take:took,taken " +
    "teach:taught tell:told think:thought throw:threw,thrown wake:woke,woken win:won write:wrote,written"
  )
    .split(" ")
    .flatMap((entry) =>
      entry
        .split(":")[1]
        .split(",")
        .map((form) => [form, entry.split(":")[0]] as const),
    ),
);
/** English words that only look inflected. */
const UNINFLECTED = /^(?:news|means|goods|evening|morning|ceiling|herring|wedding|.*(?:ss|eed))$/;
const SHORTEST_FORM = 3;

/** `word` is in lower case. */
export function baseForms(word: string, language: string): string[] {
  const forms: string[] = [];
  if (language === "en") {
    if (IRREGULAR_ENGLISH.has(word)) return [IRREGULAR_ENGLISH.get(word) as string];
    if (UNINFLECTED.test(word) || /^[^aeiouy]*(?:ed|ing)$/.test(word)) return forms;
    const doubled = /^(.+([^aeiou]))\2(?:ed|ing)$/.exec(word);
    if (doubled) forms.push(doubled[1]);
  }
  for (const [ending, replacement] of ENDINGS[language] ?? []) {
    if (!word.endsWith(ending)) continue;
    const form = word.slice(0, -ending.length) + replacement;
    // A short English stem would have doubled its consonant, so "cared" is not from "car".
    const wouldDouble = language === "en" && /^(?:ed|ing)$/.test(ending) && /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(form);
    if (form.length >= (ending === "s" ? 2 : SHORTEST_FORM) && !wouldDouble) forms.push(form);
  }
  return forms;
}
