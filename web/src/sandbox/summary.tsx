import type { SandboxSummary, SummarySheet } from "../api/types.gen";
import { Card } from "../ui/controls";
import { OddsBar } from "../ui/odds";

/** Many plays of the turn, added up. */
export function Summary({ summary: { title, verdict, endings, sheets, legend } }: { summary: SandboxSummary }) {
  const [sides, ...others] = sheets;
  return (
    <div class="stack sandbox-summary">
      <Card title={title}>
        <p>{verdict}</p>
        {endings.map(({ label, odds }) => (
          <OddsBar key={label} label={label} odds={odds} />
        ))}
        {sides && <Table sheet={sides} />}
        <p class="faint">{legend}</p>
      </Card>
      <div class="sandbox-parts">
        {others.map((sheet, index) => (
          <Card key={index} title={sheet.title}>
            <Table sheet={sheet} />
          </Card>
        ))}
      </div>
    </div>
  );
}

function Table({ sheet: { title, columns, rows } }: { sheet: SummarySheet }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <div class="table" tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            <td />
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ subject, cells }, index) => (
            <tr key={index}>
              <th scope="row">{subject}</th>
              {cells.map(({ text, aside, share }, column) => (
                <td key={column} style={share === null ? undefined : { "--share": `${share * 100}%` }}>
                  <span>{text}</span> {aside && <small>{aside}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
