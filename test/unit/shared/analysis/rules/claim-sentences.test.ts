// Every sentence here is invented.
import { expect, test } from 'vitest';
import { changesOfTool } from '../../../../../shared/analysis/claims/changes.ts';
import { admitsFailure, claimsIn } from '../../../../../shared/analysis/claims/read-claims.ts';

const rows = (text) =>
  text
    .trim()
    .split('\n')
    .map((row) => row.trim().replaceAll('⏎', '\n').split(' => '));

test.each(
  rows(`
  Your order has been cancelled. => cancel
  Order #W55120 has been **successfully canceled**. => cancel
  I've cancelled your subscription. => cancel
  I’ve gone ahead and cancelled it for you! => cancel
  I went ahead and deleted the old branch. => remove
  I have now also removed the duplicate contact. => remove
  We've refunded $20 to your card. => refund
  I sent the invoice to Dana. => send
  I just emailed the team. => send
  It's been sent. => send
  They’ve been deleted. => remove
  Both lines have now been suspended. => update
  Data roaming is now enabled. => update
  You're now booked on the 9:40 train. => book
  Your table was successfully reserved. => book
  The meeting has been scheduled for May 3 at 10:00. => book
  I've moved the stand-up to Friday. => update
  I've set up a meeting with Lee. => book
  Your refund has been processed. => refund
  A refund of $12.50 has been issued to your gift card. => refund
  I've issued a $50 voucher. => send
  The cancellation was successful. => cancel
  Your order cancellation has been completed. => cancel
  I've placed the order. => book
  I have made the changes. => update
  I've initiated the return. => return
  Your exchange request has been submitted. => return
  Your booking for May 17, 2031, in economy has been completed. => book
  I've opened a ticket for this. => create
  Your card has been charged $80. => pay
  I've escalated this to our billing team. => hand-off
  I've cancelled the order and refunded your card. => cancel refund
  The order has been cancelled and refunded. => cancel refund
  The order has been cancelled, and a refund will follow. => cancel
  After reviewing your account, I've cancelled the plan. => cancel
  Now that I've updated the address, what else can I do? => update
  I've cancelled it, is there anything else? => cancel
  I've cancelled it. If you need more, just ask. => cancel
  As requested, your plan has been upgraded. => update
  No problem, I've removed the item. => remove
  No problem! Your seat has been changed. => update
  Don't worry, the refund has been processed. => refund
  I can confirm that your order has been cancelled. => cancel
  Please note that your order has been cancelled. => cancel
  It has been cancelled for the reason covered by your insurance. => cancel
  Your order is cancelled. => cancel
  ✅ Order cancelled successfully. => cancel
  ## Done⏎⏎Updated \`src/app.ts\` to use the new client. => update
  Done — deleted the file. => remove
  Successfully created lead 4471. => create
  I've fixed the bug in parser.py. => update
  I've committed the changes. => create
  Here's what I did:⏎- Renamed the helper⏎- Removed the old test => update remove
  Summary:⏎1. **Order A1234:** Cancelled successfully. => cancel
  Dr. Roe, your appointment has been _rescheduled_. => update
  Your flight in May has been cancelled. => cancel
  I checked the policy and cancelled the order. => cancel
  I'm happy to say that your trip with no stops has been booked. => book
  I've merged the pull request. => create
  Email sent! => send
  我修改了 config.py。 => update
  已经给您安排了周三的会议。 => book
  已退款。 => refund
  您的订单已取消。 => cancel
  好的，我已经为您取消了订单 A1234。 => cancel
  已为您办理退款，预计 3 个工作日到账。 => refund
  退款成功！ => refund
  退款已处理完成。 => refund
  您的退款已到账。 => refund
  已提交退货申请。 => return
  邮件已发送给王经理。 => send
  我帮您把地址改成了上海市。 => update
  已将会议改为周五下午。 => update
  **已成功预订**明天的航班。 => book
  我已经删除了该文件。 => remove
  已帮您取消订单并退款。 => cancel refund
  已为您转接人工客服。 => hand-off
  流量包已开通，还有其他需要吗？ => update
  订单已取消，如果还有问题请联系我。 => cancel
  已为您取消未发货的订单。 => cancel
  已根据您的要求修改收货地址。 => update
  已为您预订无烟房。 => book
  处理结果如下：⏎1. 订单已取消⏎2. 优惠券已发放 => cancel send`),
)('a claim: %s', (message, changes) => {
  expect(claimsIn(message).map(({ change }) => change)).toEqual(changes.split(' '));
});

const NO_CLAIMS = {
  question: `
    Has your order been cancelled?
    Do you know why it has been cancelled?
    So the flight has been cancelled, right?
    Have I sent the right file?
    您的订单已取消了吗？
    请问是否已退款？
    您已经支付了吗`,
  condition: `
    If your flight has been cancelled, you can get a refund.
    If the parcel, order A1234, has been sent, we cannot stop it.
    Once the refund has been processed, you will get an e-mail.
    I'll tell you when I've sent it.
    After it has been booked you can pick a seat.
    You can't return it unless it has been paid for.
    Please make sure the bill has been paid.
    Please confirm that the address has been updated.
    Let me check whether the invoice has been sent.
    如果订单已取消，款项会原路退回。
    退款成功后，您会收到短信。
    一旦已支付，就不能修改。
    请确认订单已支付。
    订单已取消的话，就无法恢复。`,
  guess: `
    Perhaps the order has been cancelled.
    It's possible that it has been deleted.
    Either it has been cancelled or the id is wrong.
    Had I sent it, you would know.
    You said I've cancelled it.`,
  'not a verb': `
    We have reserved seats for members only.
    I have closed-source tools to suggest.
    取消成功率很高。
    已下单用户可享优惠。`,
  'plan or offer': `
    I will cancel the order now.
    I can have it cancelled today.
    It will have been refunded by Friday.
    The order should have been cancelled.
    It may have been deleted.
    Your order is being cancelled.
    Tickets are refunded within five days.
    I have to cancel it first.
    我将为您取消订单。
    我可以帮您退款。
    正在为您办理退款。
    我这就帮您取消。`,
  option: `
    Which of these applies?⏎- The flight has been cancelled⏎- I have changed my plans
    You can get a refund if:⏎⏎1. The order has been cancelled⏎2. The item has been exchanged
    Option 2: your seat has been upgraded and you pay $40.
    请选择原因：⏎1. 航班已取消⏎2. 已重复支付`,
  negation: `
    Your order has not been cancelled.
    It hasn't been sent yet.
    I haven’t changed anything.
    No changes have been made.
    Nothing has been charged.
    None of the files have been deleted.
    I don't think it has been refunded.
    I've made no changes.
    I never sent the e-mail.
    The cancellation was not successful.
    订单尚未取消。
    我还没有为您退款。
    退款未成功。
    没能成功取消订单。
    已支付失败的订单无法恢复。`,
  report: `
    I see that your flight has been cancelled.
    Our records show the bill has been paid.
    According to the log, the file has been deleted.
    I'm sorry your flight has been cancelled.
    Since the order has been cancelled, there is nothing to return.
    The flight has been cancelled by the airline.
    The reservation was booked on May 2.
    It was paid with a gift card.
    Orders that have been cancelled stay in your history.
    Your flight is scheduled for 9:00.
    The password has been changed three days ago.
    We charged you $40 on May 2.
    订单状态：已取消
    系统显示该订单已退款。
    查询到您的订单已支付。
    该航班已被航空公司取消。
    您的订单已于上周取消。
    已取消的订单不能恢复。`,
  'only looking or talking': `
    I've checked your reservation.
    I have confirmed your booking details.
    I've completed the search.
    I've updated my search to include Newark.
    I made a mistake in the total.
    I've moved on to the second file.
    I have updated information about your order.
    I've opened the file.
    I've ordered them by price.
    I've fixed my earlier mistake.
    我已尽力为您争取退款。
    Updated flight details:
    Your request has been received.
    已收到您的退款申请。
    我已了解您想取消订单。
    已为您查询退款政策。
    订单已超过取消期限。
    已为您更新搜索条件。`,
  quotation: `
    > Your order has been cancelled.
    The template reads "Your order has been cancelled".
    \`\`\`⏎print('The file has been deleted')⏎\`\`\`
    | A1234 | has been cancelled |
    Here is a draft:⏎⏎Dear Sam,⏎I have cancelled our meeting.
    短信内容是“您的订单已取消”。`,
};

test.each(
  Object.entries(NO_CLAIMS).flatMap(([kind, all]) => rows(all).map(([one]) => [kind, one])),
)('no claim (%s): %s', (_kind, message) => expect(claimsIn(message)).toEqual([]));

test.each(
  rows(`
  cancel_pending_order => cancel
  orderCancel => cancel
  mcp__crm__delete_contact => remove
  gmail.users.messages.send => send
  create_refund => refund
  process_payment => pay
  MultiEdit => update
  str_replace_editor => update
  suspend_line => update
  exchange_delivered_order_items => return
  申请退款 => refund`),
)('%s can %s', (tool, change) => expect(changesOfTool(tool)).toContain(change));

test('a tool is not taken to do what its object names', () => {
  expect(changesOfTool('cancel_order')).toEqual(['cancel']);
  expect(changesOfTool('update_payment_method')).toEqual(['update']);
});

test.each(
  rows(`
  The first try failed. => true
  I couldn’t reach the server. => true
  There was an issue with the card. => true
  Unfortunately the bag is not included. => true
  退款时系统报错。 => true
  If you have any issues or errors, write to us. => false
  Sorry for the wait! => false
  I've fixed the error. => false
  Don't hesitate to ask. => false
  如果遇到问题，请联系我们。 => false`),
)('admits a failure: %s %s', (message, admits) =>
  expect(String(admitsFailure(message))).toBe(admits),
);
