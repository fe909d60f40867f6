/** The style sheet of an HTML report. It is light, as its plots are. */
export const REPORT_STYLE = `
body { margin: 0 auto; padding: 24px; max-width: 1000px; font: 15px/1.45 Inter, Helvetica, Arial, sans-serif; color: #1a2030; background: #fff; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 24px }
h2 { margin: 36px 0 8px; font-size: 19px }
h3 { margin: 0; font-size: 16px }
p { margin: 4px 0 }
a { color: inherit }
code, .muted { color: #566073 }
code { font: 13px ui-monospace, monospace }
table { width: 100%; margin: 12px 0; border-collapse: collapse }
th, td { padding: 5px 12px 5px 0; border-bottom: 1px solid #e3e6ec; text-align: left; vertical-align: top }
th { font-size: 13px; color: #566073; white-space: nowrap }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums }
.status { padding: 1px 8px; border-radius: 4px; font-size: 13px; font-weight: 600; white-space: nowrap; vertical-align: middle }
.pass { color: #0b6b44; background: #dcf5e9 }
.fail { color: #a81e2a; background: #fde3e5 }
.missing, .unreadable { color: #7a4b00; background: #fdeecd }
.skipped { color: #566073; background: #edeff3 }
section { margin: 12px 0; padding: 14px 18px; border: 1px solid #e3e6ec; border-radius: 8px }
section > svg { display: block; max-width: 100%; height: auto; margin-top: 8px; break-inside: avoid }
summary { cursor: pointer }
`;
