import { bilingual } from '../../i18n/text';

export const qrCodeText = bilingual(
  { tooLong: 'This link is too long for a QR code. Send the link instead.' },
  { tooLong: '链接太长，无法生成二维码，请直接发送链接。' },
);
