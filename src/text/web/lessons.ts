import { bilingual } from '../language.ts';

export const lessonWords = bilingual(
  {
    notThat: 'Not yet. Do what this step asks first.',
    done: 'Well done!',
    play: 'Play a real game',
    mines: {
      open: {
        title: 'Open a cell',
        text: 'Two of these cells hide mines. Click or tap the marked corner, (0, 0), to begin.',
      },
      flag: {
        title: 'Read a number',
        text: 'A number counts the mines around it. The 1 at (1, 1) touches only one covered cell, so (2, 2) is a mine. Flag it: right-click it, hold it, or press F.',
      },
      chord: {
        title: 'Use the flag',
        text: 'The 1 at (1, 2) now has its mine, so all its other neighbours are safe. Click or tap that 1 to open them. This is a chord.',
      },
      finish: {
        title: 'Finish',
        text: 'The new 1 at (2, 3) touches the same mine, so (3, 3) is safe. Open it.',
      },
      done: 'Every safe cell is open, and that wins. Whenever you are stuck, Hint shows where to look and why.',
    },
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
    mines: {
      open: {
        title: 'Buka satu petak',
        text: 'Ada dua ranjau di papan ini. Klik atau ketuk pojok yang ditandai, (0, 0), untuk memulai.',
      },
      flag: {
        title: 'Baca angkanya',
        text: 'Angka menunjukkan jumlah ranjau di sekelilingnya. Angka 1 di (1, 1) hanya menyentuh satu petak tertutup, jadi (2, 2) pasti ranjau. Tandai: klik kanan, tahan, atau tekan F.',
      },
      chord: {
        title: 'Manfaatkan bendera',
        text: 'Ranjau untuk angka 1 di (1, 2) sudah ketemu, jadi tetangganya yang lain aman. Klik atau ketuk angka itu untuk membukanya. Ini disebut sapuan.',
      },
      finish: {
        title: 'Tuntaskan',
        text: 'Angka 1 yang baru di (2, 3) menyentuh ranjau yang sama, jadi (3, 3) aman. Buka petak itu.',
      },
      done: 'Semua petak aman sudah terbuka, artinya kamu menang. Kalau buntu, tekan Petunjuk untuk tahu petak mana yang perlu dilihat dan alasannya.',
    },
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
