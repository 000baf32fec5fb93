import { bilingual } from '../../i18n/text';

export const presenterText = bilingual(
  {
    qrLabel: 'QR code of the link',
    scan: 'Scan to open this moment',
    local: 'This code holds a local address, which the audience may not be able to open.',
    fix: 'Give a public one in Share.',
    keys: 'PageUp and PageDown step by state change',
    enlarge: 'Enlarge the code',
    leave: 'Leave',
  },
  {
    qrLabel: '链接的二维码',
    scan: '扫码打开此刻',
    local: '二维码里是本地地址，观众可能打不开。',
    fix: '请在“分享”里填写公开地址。',
    keys: 'PageDown 跳到下一次状态变化，PageUp 回到上一次。',
    enlarge: '放大二维码',
    leave: '退出',
  },
);
