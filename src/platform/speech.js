// Speech, by a voice that the browser says is on the device. Any other would send the names to a server.

/** How long a call of the clock is carried into the call that cuts it off. */
const CLOCK_CALL_MS = 1200;
/** How long a call waits for the voices to load. After that it is stale, and the umpire is told. */
const VOICES_BY_MS = 3000;
/** Before Safari 27, word that a call was cut off comes late, and ends the next call instead (WebKit bug 191745). */
const AFTER_CUT_OFF_MS = 120;
/** Apple's robots, bells and whispers. */
const NOVELTY = /eloquence|speech\.synthesis\.voice/i;

/** Tells the app's other windows to keep quiet. @type {BroadcastChannel | undefined} */
let windows;
let callsTheClock = false;
let clockCall = { text: '', at: -Infinity };
/** The latest call, while there is no voice to say it. @type {{ text: string, timer: number } | undefined} */
let waiting;
/** The moment after a cut-off, and the latest call to be made when it is over. @type {{ next?: SpeechSynthesisUtterance } | undefined} */
let pause;
let spoken = false;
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

/** @param {SpeechSynthesisUtterance} utterance */
function utter(utterance) {
  spoken = true;
  speechSynthesis.speak(utterance);
}

/** Ends any call that is under way, and forgets one that has yet to begin. */
function cutOff() {
  if (pause) pause.next = undefined;
  if (!window.speechSynthesis?.speaking && !window.speechSynthesis?.pending) return;
  speechSynthesis.cancel();
  if (!pause) setTimeout(endPause, AFTER_CUT_OFF_MS);
  pause = {};
}

function endPause() {
  if (pause?.next) utter(pause.next);
  pause = undefined;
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
  cutOff();
  if (pause) pause.next = utterance;
  else utter(utterance);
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
  if (window.speechSynthesis && !bestVoice()) utter(new SpeechSynthesisUtterance(''));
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
  cutOff();
}

export function hasSpoken() {
  return spoken;
}
