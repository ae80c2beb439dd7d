/**
 * The real speaker and arming, given views that a test writes. The server's clock is the local one,
 * and every clip lasts `playback.ms`. Needs fakes.js.
 */
window.openPlayback = async () => {
  const load = (name) => import(`/static/${name}.js`);
  const [{ Arming }, { Clock }, { Observable }, { Speaker }] = await Promise.all(
    ["device/arming", "device/net/clock", "lib/observable", "device/audio/speaker"].map(load),
  );
  const { fake } = window;
  const connection = Object.assign(new Observable(), {
    clock: new Clock(),
    view: { room: {}, settings: { lockout_ms: 250 }, stage: { name: "race" }, me: { buzz: "live" } },
    async send(event, { ms }) {
      playback.told[event] = ms;
      return { ok: true };
    },
  });
  connection.clock.sample(0, 0, 0);
  const speaker = new Speaker();
  speaker.follow(connection);
  const arming = new Arming(connection, speaker);

  const { decodeAudioData } = fake.context;
  fake.context.decodeAudioData = async (bytes) => {
    await fake.until(() => !playback.held);
    const clip = await decodeAudioData.call(fake.context, bytes);
    playback.decoded += 1;
    return clip;
  };

  const playback = {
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

    cue: (at, clip = "/tone/1") => ({ at, ms: playback.ms, clip }),

    /** The time at which sound started now would be heard. */
    soonest: () => fake.heard(fake.context.currentTime),

    /** Have the usual clip decoded, so that a test's notice is all for the audio clock. */
    async preload() {
      playback.show({ stock: ["/tone/1"] });
      await fake.until(() => playback.decoded);
    },

    read(at, { clip, earlier } = {}) {
      playback.arms = at + playback.ms;
      playback.show({
        cues: { ...earlier, read: playback.cue(at, clip) },
        race: { id: 1, cue: "read", arms: playback.arms, ends: playback.arms + 60_000 },
      });
    },

    after: (time) => fake.until(() => performance.now() > time),

    /** Press, and say how long after the server's `arms` the device took itself to have armed. */
    async press() {
      const pressed = performance.now();
      await arming.press(pressed);
      return pressed - playback.told.press - playback.arms;
    },

    /** How long after `arms` a play's last word was to be heard. */
    lateness: ({ heard, skipped } = fake.plays.at(-1)) => heard - skipped * 1000 + playback.ms - playback.arms,
  };
  speaker.unlock();
  await fake.until(() => fake.context.getOutputTimestamp().contextTime > 0.1);
  window.playback = playback;
};
