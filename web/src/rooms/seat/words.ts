import type { Message } from "../../engine/protocol";
import { grouped, plural, say } from "../../shell/language";

/** A distance, to five figures. */
export const length = (distance: number): string => String(Number(distance.toPrecision(5)));
const persons = (count: number): string => plural(count, "person", "people");

const roomWords = {
  rooms: say("Rooms", "考场"),
  source: say("Where the rooms come from", "考场的来源"),
  draw: say("Draw one", "自己画"),
  files: say("From files", "导入文件"),
  fillGaps: say("Fill the gaps", "补齐空位"),
  saveRoom: say("Save as a file", "存为文件"),
  roomName: say("Name", "考场名称"),
  forPapers: say("for the papers", "用于打印"),
  labels: say("Seat labels", "座位编号"),
  letters: say("A1, A2, A3…", "A1、A2、A3…"),
  snake: say("1, 2, 3 in a snake", "蛇形 1、2、3…"),
  dropRooms: say("Choose or drop room files", "选择或拖入考场文件"),
  roomForms: say(
    "An Excel or CSV sheet with each seat’s label where the seat is; a table with the columns label, x and y; or a text drawing with . for a seat and # for a gap. Each file or sheet is a room.",
    "可以是按实际位置填写座位号的 Excel 或 CSV 表，含“座位号、横坐标、纵坐标”三列的坐标表，或用 . 表示座位、# 表示空位的文本图。每个文件或工作表是一个考场。",
  ),
  allSeats: say("Every label in doubt is a seat", "有疑问的编号都是座位"),
  withSeats: (name: string, seats: number): Message =>
    say(`${name}: ${plural(seats, "seat")}`, `${name}：${grouped(seats)} 个座位`),
  remove: (name: string): Message => say(`Remove ${name}`, `移除 ${name}`),
  isRoster: (file: string): Message =>
    say(
      `${file} lists people, so it was not taken for a room. Give it as the roster, and keep the rooms in a file of their own.`,
      `${file} 含有人员名单，因此没有当作考场。请把它作为名单导入，考场另存一个文件。`,
    ),
  tooManySeats: (most: number): Message =>
    say(
      `This page takes rooms with up to ${grouped(most)} places in all.`,
      `本页面的考场总共最多 ${grouped(most)} 个位置。`,
    ),
  tooLargeForLink: say(
    "These rooms are too large for a link, so after a reload their files are needed again.",
    "这些考场太大，无法存入链接；刷新页面后需重新导入。",
  ),
  packedRooms: say("rooms as this page packs them", "本页面生成的考场数据"),
};

const ruleWords = {
  rule: say("Rule", "规则"),
  keepApart: say("Two people may not", "任意两人不得"),
  rules: {
    king: say("touch, even at a corner (king)", "相邻，斜向也不行（king）"),
    rook: say("touch at a side (rook)", "前后左右相邻（rook）"),
    distance: say("be closer than a distance", "近于指定的距离"),
    none: say("share a seat (only spread them)", "同坐一座（只求尽量分散）"),
  },
  distance: say("Least distance", "最小距离"),
  across: say("Column pitch", "列距"),
  down: say("Row pitch", "行距"),
  anyUnit: say("From centre to centre, all in one unit.", "均按座位中心计，单位须一致。"),
  aLength: say("a number from 0.001 to 1000000", "0.001 到 1000000 之间的数"),
  walkways: say("Leave every second row as a walkway", "隔排留空，作为通道"),
  searchFor: say("Search for at most", "最长搜索时间"),
  duration: (seconds: number): Message =>
    seconds < 60
      ? say(`${seconds} seconds`, `${seconds} 秒`)
      : say(`${seconds / 60} minutes`, `${seconds / 60} 分钟`),
};

const peopleWords = {
  whom: say("Whom to seat", "考生"),
  most: say("The most", "尽量多坐"),
  aNumber: say("A number", "指定人数"),
  aRoster: say("A roster", "按名单"),
  people: say("People", "人数"),
  spare: say("Spare seats", "备用座位"),
  seed: say("Draw of lots", "抽签编号"),
  fill: say("Sharing among rooms", "各考场的分配"),
  fills: {
    widest: say("As far apart as possible", "间距尽量大"),
    order: say("Fill each before the next", "依次坐满"),
    even: say("Equally full", "按容量均分"),
  },
  dropRoster: say("Choose or drop a roster", "选择或拖入名单"),
  rosterForm: say(
    "An Excel or CSV file with a header, and a column of ids or names. It stays in this window: no link holds it, and a reload forgets it.",
    "带表头的 Excel 或 CSV 文件，须有学号或姓名列。名单只留在此窗口中，不进入链接，刷新后即清除。",
  ),
  trySample: say("Try a sample roster", "试用示例名单"),
  sampleFile: say("sample.csv", "示例名单.csv"),
  sampleHeader: say("id,name,class", "学号,姓名,班级"),
  sampleGroup: say("class", "班级"),
  sampleRow: (number: string, group: string): Message =>
    say(`0${number},Student ${number},${group}`, `0${number},学生${number},${group}班`),
  withPeople: (name: string, count: number): Message =>
    say(`${name}: ${persons(count)}`, `${name}：${grouped(count)} 人`),
  tooManyPeople: (most: number): Message =>
    say(`This page seats up to ${persons(most)}.`, `本页面最多安排 ${grouped(most)} 人。`),
  apart: say("Neighbours should differ in", "邻座尽量错开"),
  nothing: say("(nothing)", "（无）"),
  apartToo: say("And in", "以及"),
  show: say("Print beside the names", "与姓名一同打印"),
  showToo: say("Print as well", "另外打印"),
  howToRead: say("Columns, sheet and encoding", "指定列、工作表和编码"),
  encoding: say("Encoding", "文字编码"),
  chooseEncoding: say("Choose the one whose names are right", "请选择姓名显示正确的一项"),
  readsAs: (script: Message, encoding: string, names: string): Message =>
    say(
      `${names && `${names} — `}${script.en} (${encoding})`,
      `${names && `${names} — `}${script.zh}（${encoding}）`,
    ),
  hiddenRows: say("Hidden rows", "隐藏的行"),
  askOfHidden: say("Ask, if they matter", "有影响时询问"),
  readHidden: say("Read them", "读取"),
  skipHidden: say("Skip them", "跳过"),
  noHeader: say("The first row is a person; columns are 1, 2, 3…", "没有表头；各列为 1、2、3…"),
  pinColumn: say("Column of fixed seats", "指定座位列"),
  idColumn: say("Column of ids", "学号列"),
  nameColumn: say("Column of names", "姓名列"),
  sheet: say("One sheet only", "只读工作表"),
  lateChanges: say("Go on from a saved plan", "沿用已有方案"),
  aboutKeeping: say(
    "It is fitted to today’s rooms and roster, and as few people move as possible.",
    "按现在的考场和名单调整该方案，尽量少换座位。",
  ),
  dropPlan: say("Choose or drop a plan", "选择或拖入方案"),
};

const chartWords = {
  picture: (name: string, used: number, seats: number): Message =>
    say(
      `The chart of room ${name}, with ${used} of ${plural(seats, "seat")} taken`,
      `考场 ${name} 的座位图，${seats} 个座位中占用 ${used} 个`,
    ),
  front: say("Front", "讲台"),
  spareMark: say("spare", "备用"),
  tool: say("What a tap does", "点击的作用"),
  paint: say("Paint gaps", "涂出空位"),
  look: say("Look at seats", "查看座位"),
  move: say("Move people", "调换座位"),
  shownRoom: say("Room shown", "显示考场"),
  allPartners: say("Show every farthest partner", "显示每张桌子的最远伙伴"),
  howToPaint: say("Tap or drag to make aisles and gaps.", "点击或拖动，涂出过道和空位。"),
  howToPaintClassic: say(
    "Point at a desk for its farthest partner. Tap or drag to make gaps.",
    "指向桌子可看它的最远伙伴；点击或拖动可涂出空位。",
  ),
  howToSeePartners: say("Pick a desk to see its farthest partner.", "点一张桌子，看它的最远伙伴。"),
  howToLook: say("Filled seats are used.", "实心的是使用的座位。"),
  howToMove: say("Pick someone, and then their new seat.", "先点一位考生，再点新的座位。"),
  gap: say("a gap", "空位"),
  emptySeat: say("empty", "无人"),
  usedSeat: say("used", "使用"),
  spareSeat: say("held spare", "备用"),
  partnerIs: (label: string, distance: string): Message =>
    say(
      `its farthest partner is ${label}, ${distance} away`,
      `最远伙伴是 ${label}，相距 ${distance}`,
    ),
  seatIs: (label: string, attributes: readonly string[] | undefined, state: Message): Message =>
    attributes?.length
      ? say(
          `${label} (${attributes.join(", ")}): ${state.en}`,
          `${label}（${attributes.join("、")}）：${state.zh}`,
        )
      : say(`${label}: ${state.en}`, `${label}：${state.zh}`),
};

const planWords = {
  plan: say("Plan", "方案"),
  needsFiles: say("Choose the rooms’ files to begin.", "请先导入考场文件。"),
  needsSeats: say("The room has no seats.", "考场里没有座位。"),
  needsRoster: say("Choose a roster, or try the sample.", "请导入名单，或试用示例名单。"),
  seated: say("Seated", "入座"),
  empty: say("Empty", "空座"),
  desksKept: say("Desks kept", "保留"),
  desksRemoved: say("Removed", "移走"),
  closest: say("Closest two", "最近距离"),
  gain: say("Over every other seat", "比隔位就座多"),
  farthestSum: say("Sum of farthest distances", "最远距离之和"),
  classicProved: say(
    "Proved: no layout keeps more desks, and none with as many has a larger sum.",
    "已证明：保留的桌子不可能更多；桌数相同时，距离之和不可能更大。",
  ),
  mostProved: say("Proved: no layout seats more.", "已证明：不可能坐下更多人。"),
  mostSoFar: (bound: number): Message =>
    say(
      `The best found so far, not proved the most. No layout seats more than ${grouped(bound)}.`,
      `这是目前找到的最好布局，尚未证明最优；任何布局都不超过 ${grouped(bound)} 人。`,
    ),
  widestProved: say("Proved: no layout is wider.", "已证明：间距不可能更大。"),
  widestInRooms: say(
    "Proved: with these numbers in the rooms, no layout is wider.",
    "已证明：各考场人数不变时，间距不可能更大。",
  ),
  widestSoFar(bound: number | null): Message {
    const most = bound === null ? "" : length(bound * (1 + 5e-5));
    return say(
      `The widest found so far, not proved the widest.${most && ` None is wider than ${most}.`}`,
      `这是目前找到的最大间距，尚未证明最优${most && `；任何布局都不超过 ${most}`}。`,
    );
  },
  allSeated: say("Everyone is seated, and the rule holds.", "所有人都已入座，且符合规则。"),
  unsettled: say(
    "No plan has been found, and none is ruled out. A looser rule or a longer search may find one.",
    "尚未找到方案，也未能证明无解。放宽规则或延长搜索时间也许能找到。",
  ),
  useDistance: (distance: number): Message =>
    say(`Seat everyone ${distance} apart`, `改用间距 ${distance}，全部坐下`),
  cancelledWithPlan: say("Cancelled; this is the best so far.", "已取消，保留目前最好的结果。"),
  cancelledBare: say("Cancelled before any plan was found.", "已取消，尚未得到方案。"),
  searchAgain: say("Search again", "重新搜索"),
  alike: (pairs: number, column: string): Message =>
    say(
      `${plural(pairs, "pair of neighbours has", "pairs of neighbours have")} the same ${column}; dashes join them on the chart.`,
      `有 ${grouped(pairs)} 对邻座的“${column}”相同，图中以虚线相连。`,
    ),
  holding: (who: string): Message =>
    say(
      `${who}. Pick another seat to move there, or to swap.`,
      `${who}。再点一个座位，即可移过去或与之对调。`,
    ),
  accepted: say("The referee accepts your changes.", "调换后的方案已通过检查。"),
  refused: (fault: Message): Message =>
    say(
      `Not allowed: ${fault.en}. Mend or undo this before you print or download.`,
      `不符合要求：${fault.zh}。改正或撤销后才能打印和下载。`,
    ),
  undoMove: say("Undo the move", "撤销调换"),
  keeping: say("An earlier plan is being kept to.", "正在沿用先前的方案。"),
  kept(changes: readonly { from: unknown; to: unknown }[]): Message {
    const added = changes.filter(({ from }) => !from).length;
    const left = changes.filter(({ to }) => !to).length;
    const moved = changes.length - added - left;
    return say(
      `The earlier plan is kept to: ${moved} moved, ${added} added, ${left} left.`,
      `沿用先前的方案：${moved} 人换座，${added} 人新增，${left} 人退出。`,
    );
  },
  whoChanged: say("Who they are", "查看名单"),
  change(name: string, from: string | null, to: string | null): Message {
    if (from === null) return say(`${name}: new, on ${to ?? ""}`, `${name}：新增，坐 ${to ?? ""}`);
    if (to === null) return say(`${name}: left ${from}`, `${name}：退出，原坐 ${from}`);
    return say(`${name}: from ${from} to ${to}`, `${name}：从 ${from} 换到 ${to}`);
  },
  afresh: say("Plan afresh", "重新排座"),
  find: say("Find a person", "查找考生"),
  nameOrId: say("name or id", "姓名或学号"),
  nobody: say("Nobody matches.", "没有匹配的考生。"),
  andMore: (count: number): Message =>
    say(`And ${grouped(count)} more.`, `另有 ${grouped(count)} 项。`),
  savePlan: (format: string): Message =>
    say(`Download the plan as ${format}`, `下载 ${format} 格式的方案`),
  papers: say("Print…", "打印…"),
  papersHeading: say("Papers", "打印材料"),
  sheets: (count: number): Message =>
    say(`Papers: ${plural(count, "sheet")} of A4`, `打印材料：A4 纸 ${grouped(count)} 页`),
  sheetNumber: (number: number): Message => say(`Sheet ${number}`, `第 ${number} 页`),
  howToPrint: say(
    "Each room has a chart, and with a roster a door list, a sign-in sheet and desk labels. The print dialog can also save them as PDF.",
    "每个考场有座位图；导入名单后还有门贴名单、签到表和桌贴。在打印对话框中也可另存为 PDF。",
  ),
  print: say("Print", "打印"),
  backToPlan: say("Back to the plan", "返回方案"),
};

export const words = {
  name: say("Seat", "排座"),
  heading: say("Seat an exam", "考场排座"),
  about: say(
    "Choose seats that keep their distance, put people in them, and print the papers.",
    "选出彼此保持距离的座位，安排考生，再打印座位图和名单。",
  ),
  ...roomWords,
  ...ruleWords,
  ...peopleWords,
  ...chartWords,
  ...planWords,
};
