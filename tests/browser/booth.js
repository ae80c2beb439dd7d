/**
 * The real speaker and arming, given views that a test writes. The server's clock is the local one,
 * and every clip lasts `booth.ms`. Needs shams.js.
 */
window.openBooth = async () => {
  const load = (name) => import(`/static/${name}.js`);
  const [{ Arming }, { Clock }, { Observable }, { Speaker }] = await Promise.all(
    ["device/arming", "device/net/clock", "lib/observable", "device/audio/speaker"].map(load),
  );
  const { sham } = window;
  const connection = Object.assign(new Observable(), {
    clock: new Clock(),
    view: { room: {}, settings: { lockout_ms: 250 }, stage: { name: "race" }, me: { buzz: "live" } },
    async send(event, { ms }) {
      booth.told[event] = ms;
      return { ok: true };
    },
  });
  connection.clock.sample(0, 0, 0);
  const speaker = new Speaker();
  speaker.follow(connection);
  const arming = new Arming(connection, speaker);

  const { decodeAudioData } = sham.context;
  sham.context.decodeAudioData = async (bytes) => {
    await sham.until(() => !booth.held);
    const clip = await decodeAudioData.call(sham.context, bytes);
    booth.decoded += 1;
    return clip;
  };

  const booth = {
    speaker,
    ms: 1000,
    /** The `ms` of the last message of each kind. */
    told: {},
    decoded: 0,
    /** Clips do not arrive while this is set. */
    held: false,

    show(change) {
      connection.view = { ...connection.view, ...change };
      connection.changed();
    },

    cue: (at, clip = "/tone/1") => ({ at, ms: booth.ms, clip }),

    /** The time at which sound started now would be heard. */
    soonest: () => sham.heard(sham.context.currentTime),

    /** Have the usual clip decoded, so that a test's notice is all for the audio clock. */
    async stock() {
      booth.show({ stock: ["/tone/1"] });
      await sham.until(() => booth.decoded);
    },

    read(at, { clip, earlier } = {}) {
      booth.arms = at + booth.ms;
      booth.show({
        cues: { ...earlier, read: booth.cue(at, clip) },
        race: { id: 1, cue: "read", arms: booth.arms, ends: booth.arms + 60_000 },
      });
    },

    after: (time) => sham.until(() => performance.now() > time),

    /** Press, and say how long after the server's `arms` the device took itself to have armed. */
    async press() {
      const pressed = performance.now();
      await arming.press(pressed);
      return pressed - booth.told.press - booth.arms;
    },

    /** How long after `arms` a play's last word was to be heard. */
    lateness: ({ heard, skipped } = sham.plays.at(-1)) => heard - skipped * 1000 + booth.ms - booth.arms,
  };
  speaker.unlock();
  await sham.until(() => sham.context.getOutputTimestamp().contextTime > 0.1);
  window.booth = booth;
};
