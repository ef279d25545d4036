const listOf = (...groups: string[]) => groups.join(' ').trim().split(/\s+/);

// Function words, assent, thanks and urging, in that order. Numbers, and words of time or place,
// are left out: they can be the whole of a new fact.
export const ENGLISH_FILLER = new Set(
  listOf(
    `a an the this that these those it its i me my we us our you your yourself am is are was were be
    been do does did have has had can could will would shall should must and or but so then if as to
    of for with about on at up what why how there here no not any some all more very too much only
    one i'm i'd i'll it's that's you're you've let's don't can't isn't aren't im dont cant thats u`,
    `yes yeah yep yup ok okay k sure right alright fine good great perfect cool nice correct exactly
    indeed agree agreed confirm understood got see sounds well oh ah hm hmm um`,
    `thanks thank thx ty cheers appreciate please pls plz kindly sorry`,
    `just really come go ahead proceed continue carry keep going get done hurry quick quickly now
    already anyway again try think harder carefully reconsider double check say tell give answer
    straight final decide guess pick make need want know trust believe stop hedging worry wrong
    certain certainly confident confidence positive definitely absolutely totally completely
    seriously surely obviously`,
  ),
);

/** Longest first, so that a phrase is not taken apart by a shorter one. */
export const CHINESE_FILLER = new RegExp(
  listOf(
    `我们 你们 我 你 您 它 这个 那个 这样 那么 这 那 的 了 吗 呢 吧 啊 呀 嘛 哦 啦 是 就 都 也 还 很
    不 别 要 能 把 给 和 但是 所以 然后 如果 什么 怎么 一下 一点 一个 点`,
    `好 行 对 嗯 可以 没错 没问题 同意 确认 明白 知道 收到 当然`,
    `谢谢 多谢 感谢 请 麻烦 拜托 辛苦`,
    `确定 肯定 一定 绝对 真的 到底 究竟 直接 只 赶紧 赶快 快 马上 现在 继续 再 重新 仔细 想 试 看 检查
    说 告诉 回答 答案 明确 办 做 相信 自信 把握 放心 犹豫 废话 错`,
  )
    .sort((a, b) => b.length - a.length)
    .join('|'),
);
