import { bilingual } from '../language.ts';

export const lessonWords = bilingual(
  {
    notThat: 'Not yet. Do what this step asks first.',
    done: 'Well done!',
    play: 'Play a real game',
    robot: {
      approach: {
        title: 'Close in',
        text: 'The tinted cells are in range, and the cockroach is not. Step right twice, with the arrow key or the marked cell. Each step costs 5 health.',
      },
      shoot: {
        title: 'Shoot',
        text: 'Now it is in range. Press Space, or click or tap the cockroach. A shot costs 5 as well.',
      },
      finish: {
        title: 'Finish it',
        text: 'It shot back, which hurt both of you. Two more shots will kill it.',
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
        text: 'Petak berwarna ada dalam jangkauan, tetapi kecoaknya belum. Bergeraklah ke kanan dua kali, dengan tombol panah atau petak yang ditandai. Tiap langkah menghabiskan 5 nyawa.',
      },
      shoot: {
        title: 'Tembak',
        text: 'Sekarang kecoak ada dalam jangkauan. Tekan Spasi, atau klik atau ketuk kecoaknya. Menembak juga menghabiskan 5 nyawa.',
      },
      finish: {
        title: 'Habisi',
        text: 'Kecoak balas menembak, dan kalian sama-sama terluka. Tembak dua kali lagi untuk membasminya.',
      },
      done: 'Satu terbasmi, dan yang berikutnya sudah muncul. Nyawa tidak pernah pulih, jadi jangan buang langkah.',
    },
  },
);
