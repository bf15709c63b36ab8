// Gives a page voices, which headless browsers lack, and keeps what they are asked to say in `window.said`.

export const LOCAL = { name: 'Daniel', lang: 'en-GB', localService: true };
export const REMOTE = { name: 'Cloud', lang: 'en-GB', localService: false, default: true };

export function installVoices(voices) {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  window.loadVoices = (loaded) => {
    voices = loaded;
    speechSynthesis.dispatchEvent(new Event('voiceschanged'));
  };
  // A call lasts until it is cut off. As in Safari before 27, word of that comes late, and ends whatever is being said by then.
  let isSpeaking = false;
  let isCancelling = false;
  Object.defineProperty(speechSynthesis, 'speaking', { get: () => isSpeaking });
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    cancel() {
      if (!isSpeaking) return;
      [isSpeaking, isCancelling] = [false, true];
      setTimeout(() => (isCancelling = false), 50);
    },
    speak({ text, voice, onerror }) {
      if (voice?.isBroken) return onerror({ error: 'synthesis-failed' });
      if (!text || isCancelling) return;
      window.said.push(voice.localService && !isSpeaking ? text : `REMOTE OR QUEUED: ${text}`);
      isSpeaking = true;
    },
  });
}
