import { lang } from "../kit";

export function figure(value: number, options: Intl.NumberFormatOptions = {}): string {
  return value.toLocaleString(lang.value, { maximumFractionDigits: 0, ...options }).replace("-", "−");
}

export function signed(value: number, places = 0): string {
  return figure(value, { maximumFractionDigits: places, signDisplay: "exceptZero" });
}
