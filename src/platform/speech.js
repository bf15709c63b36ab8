// Speech, by a voice that the browser says is on the device. Any other would send the names to a server.

/** How long a call of the clock is carried into the call that cuts it off. */
const CLOCK_CALL_MS = 1200;
/** How long a call waits for the voices to load. After that it is stale, and the umpire is told. */
const VOICES_BY_MS = 3000;
/** Apple's robots, bells and whispers. */
const NOVELTY = /eloquence|speech\.synthesis\.voice/i;

/** Tells the app's other windows to keep quiet. @type {BroadcastChannel | undefined} */
let windows;
let callsTheClock = false;
let clockCall = { text: '', at: -Infinity };
/** The latest call, while there is no voice to say it. @type {{ text: string, timer: number } | undefined} */
let waiting;
/** Each trouble is told once, until a call gets through. @type {Set<string>} */
const reported = new Set();

function bestVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && /^en/i.test(voice.lang));
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) => 4 * Number(!NOVELTY.test(voice.voiceURI)) + 2 * Number(/^en.GB/i.test(voice.lang)) + Number(voice.default === true);
  return voices.sort((one, other) => merit(other) - merit(one))[0];
}

/** @param {'no-voice' | 'needs-a-tap' | 'failed'} trouble `src/platform/speech.rs` puts each into words. */
function report(trouble) {
  if (!reported.has(trouble)) dispatchEvent(new CustomEvent('rowl-call:speech-trouble', { detail: trouble }));
  reported.add(trouble);
}

function stopWaiting() {
  clearTimeout(waiting?.timer);
  waiting = undefined;
}

/** A browser may say several times that its voices have changed, and at first have none. */
function speakWhatWaits() {
  if (waiting && bestVoice()) speak(waiting.text);
}

/** @param {string} text */
function speak(text) {
  const voice = bestVoice();
  if (!voice) {
    waiting = { text, timer: waiting?.timer ?? window.setTimeout(() => (stopWaiting(), report('no-voice')), VOICES_BY_MS) };
    window.speechSynthesis?.addEventListener('voiceschanged', speakWhatWaits);
    return;
  }
  stopWaiting();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 1.1 });
  utterance.onstart = () => reported.clear();
  utterance.onerror = ({ error }) => {
    if (error !== 'interrupted' && error !== 'canceled') report(error === 'not-allowed' ? 'needs-a-tap' : 'failed');
  };
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** Every window watches the clock, so only the last to claim it calls it. Asking for the voices has them loaded. */
export function claim() {
  windows ??= Object.assign(new BroadcastChannel('rowl-call:speaker'), { onmessage: () => (callsTheClock = false) });
  windows.postMessage('claimed');
  callsTheClock = true;
  bestVoice();
}

/** Call it within a tap: an iPhone speaks only after it has been asked to within one. */
export function switchOn() {
  reported.clear();
  if (window.speechSynthesis && !bestVoice()) speechSynthesis.speak(new SpeechSynthesisUtterance(''));
}

/**
 * Answers a tap, cutting off the last call.
 * @param {string} text
 */
export function say(text) {
  claim();
  speak(performance.now() - clockCall.at < CLOCK_CALL_MS ? `${clockCall.text} ${text}` : text);
}

/** @param {string} text */
export function callClock(text) {
  if (!callsTheClock) return;
  speak(text);
  clockCall = { text, at: performance.now() };
}

export function hush() {
  stopWaiting();
  window.speechSynthesis?.cancel();
}
