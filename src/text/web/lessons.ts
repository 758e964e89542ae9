import { bilingual } from '../language.ts';

export const lessonWords = bilingual(
  {
    notThat: 'Not yet. Do what this step asks first.',
    done: 'Well done!',
    play: 'Play a real game',
    robot: {
      approach: {
        title: 'Close in',
        text: (touch: boolean) =>
          `The tinted cells are in range, and the cockroach is not. Step right twice, ${touch ? 'by tapping the marked cell' : 'with the arrow key or the marked cell'}. Each step costs 5 health.`,
      },
      shoot: {
        title: 'Shoot',
        text: (touch: boolean) =>
          `Now it is in range. ${touch ? 'Tap the cockroach' : 'Press Space, or click the cockroach'}. A shot costs 5 as well.`,
      },
      finish: {
        title: 'Finish it',
        text: () => 'It shot back, which hurt both of you. Two more shots will kill it.',
      },
      done: 'One kill, and here comes the next. Health never comes back, so waste no steps.',
    },
  },
  {
    notThat: 'Belum. Ikuti dulu langkah ini.',
    done: 'Hebat!',
    play: 'Main sungguhan',
    robot: {
      approach: {
        title: 'Dekati',
        text: (touch) =>
          `Petak berwarna ada dalam jangkauan, tetapi kecoaknya belum. Bergeraklah ke kanan dua kali: ${touch ? 'ketuk petak di kanan robot' : 'tekan panah kanan, atau klik petak di kanan robot'}. Tiap langkah menghabiskan 5 nyawa.`,
      },
      shoot: {
        title: 'Tembak',
        text: (touch) =>
          `Sekarang kecoak ada dalam jangkauan. ${touch ? 'Ketuk kecoaknya' : 'Tekan Spasi, atau klik kecoaknya'}. Menembak juga menghabiskan 5 nyawa.`,
      },
      finish: {
        title: 'Habisi',
        text: () =>
          'Kecoak balas menembak, dan kalian sama-sama terluka. Tembak dua kali lagi untuk membasminya.',
      },
      done: 'Satu terbasmi, dan yang berikutnya sudah muncul. Nyawa tidak pernah pulih, jadi jangan buang langkah.',
    },
  },
);
