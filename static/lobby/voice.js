// Reads text aloud with the best voice that the device has for a language.

// Apple lists its joke and robot voices among the others, often first. Their names may be translated, so the
// families are also known by their URIs.
const NOVELTY_FAMILY = /^com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex\b)[A-Z])/;
const NOVELTY_NAMES = `Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Eddy,Flo,Fred,Good News,Grandma,Grandpa,
  Hysterical,Jester,Junior,Kathy,Organ,Pipe Organ,Princess,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,Whisper,
  Wobble,Zarvox`.split(/,\s*/);
const USUAL_NAMES = ["Samantha", "Daniel", "Karen", "Moira", "Tingting", "Ting-Ting", "婷婷"];
let newsUnsaid = 0;

/** The lowest is best. Each fault outweighs all that follow it. */
function rank({ name = "", voiceURI = "", lang, localService, default: isDefault }) {
  const plainName = name.split(/\s*[(（]/)[0];
  const faults = [
    /^zh.(HK|MO)/i.test(lang), // Cantonese
    NOVELTY_FAMILY.test(voiceURI) || NOVELTY_NAMES.includes(plainName),
    /^zh/.test(lang) && !/CN/i.test(lang),
    !localService, // a hall may have no internet
    !isDefault,
    !USUAL_NAMES.includes(plainName),
    lang.replace("_", "-") !== navigator.language,
  ];
  return faults.reduce((sum, isFault) => 2 * sum + Number(isFault), 0);
}

export function voiceFor(language) {
  const tongue = language.split("-")[0];
  const voices = window.speechSynthesis?.getVoices().filter(({ lang }) => lang.startsWith(tongue)) ?? [];
  return voices.sort((one, other) => rank(one) - rank(other))[0];
}

export function fallSilent() {
  newsUnsaid = 0;
  window.speechSynthesis?.cancel();
}

/** News cuts short any remarks that are still being read, so that the voice keeps up with the game. */
export function speak(text, voice, isNews) {
  if (isNews && !newsUnsaid && speechSynthesis.speaking) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  if (isNews) {
    newsUnsaid += 1;
    utterance.onend = utterance.onerror = () => {
      newsUnsaid = Math.max(0, newsUnsaid - 1);
    };
  }
  speechSynthesis.speak(utterance);
}
