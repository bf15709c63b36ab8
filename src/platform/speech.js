// Speech, by a voice that is on the device: any other would send the names to a server.

/** How long a call of the clock is carried into the call that cuts it off. */
const CLOCK_CALL_MS = 1200;
const VOICES_BY_MS = 1500;

/** Tells the app's other windows to keep quiet. @type {BroadcastChannel | undefined} */
let windows;
let wasTappedLast = false;
let clockCall = { text: '', at: -Infinity };

function localVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && /^en/i.test(voice.lang));
  const british = voices.filter((voice) => /^en.GB/i.test(voice.lang));
  return british.find((voice) => voice.default) ?? british[0] ?? voices.find((voice) => voice.default) ?? voices[0];
}

// Asking is what makes a browser load them.
export function loadVoices() {
  localVoice();
}

/** Resolves to whether there is a voice. Call it within a tap, which an iPhone needs before it will speak at all. */
export async function findVoice() {
  if (!window.speechSynthesis) return false;
  if (localVoice()) return true;
  speechSynthesis.speak(new SpeechSynthesisUtterance(''));
  await new Promise((done) => {
    speechSynthesis.addEventListener('voiceschanged', done, { once: true });
    setTimeout(done, VOICES_BY_MS);
  });
  return Boolean(localVoice());
}

/** @param {string} text */
function speak(text) {
  const voice = localVoice();
  if (!voice) return false;
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 1.1 }));
  return true;
}

/**
 * Answers a tap, cutting off the last call. Returns whether there was a voice.
 * @param {string} text
 */
export function say(text) {
  windows ??= Object.assign(new BroadcastChannel('rowl-call:speaker'), { onmessage: () => (wasTappedLast = false) });
  windows.postMessage('tapped');
  wasTappedLast = true;
  return speak(performance.now() - clockCall.at < CLOCK_CALL_MS ? `${clockCall.text} ${text}` : text);
}

/**
 * Every window watches the clock, so only the one that was tapped last calls it.
 * @param {string} text
 */
export function callClock(text) {
  if (wasTappedLast && speak(text)) clockCall = { text, at: performance.now() };
}

export function hush() {
  window.speechSynthesis?.cancel();
}
