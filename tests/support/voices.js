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
  let queued = 0;
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    cancel: () => (queued = 0),
    speak: ({ text, voice, onerror }) => {
      if (voice?.isBroken) onerror({ error: 'synthesis-failed' });
      else if (text) window.said.push(voice.localService && queued++ === 0 ? text : `REMOTE OR QUEUED: ${text}`);
    },
  });
}
