//! Seconds against n, as an SVG file.

use std::path::Path;

use plotters::prelude::*;

pub type Series<'a> = (&'a str, Vec<(u32, f64)>);

pub fn draw(path: &Path, series: &[Series]) -> Result<(), Box<dyn std::error::Error>> {
    let sizes = || series.iter().flat_map(|(_, points)| points).map(|&(n, _)| n);
    let (first, last) = sizes().min().zip(sizes().max()).ok_or("nothing was measured")?;
    let area = SVGBackend::new(path, (640, 400)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(20)
        .x_label_area_size(40)
        .y_label_area_size(60)
        .build_cartesian_2d(first..last, (0.001..100.0).log_scale())?;
    let font = ("sans-serif", 18);
    (chart.configure_mesh().light_line_style(TRANSPARENT).label_style(font))
        .x_desc("n")
        .y_desc("seconds on one thread")
        .y_label_formatter(&|seconds| format!("{seconds}"))
        .draw()?;
    let colors = [(90, 90, 90), (213, 94, 0), (0, 158, 115), (0, 114, 178)]
        .map(|(r, g, b)| RGBColor(r, g, b));
    for ((name, points), color) in series.iter().zip(colors.into_iter().cycle()) {
        let line = LineSeries::new(points.clone(), color.filled().stroke_width(2)).point_size(3);
        let key = move |(x, y)| PathElement::new([(x, y), (x + 20, y)], color.stroke_width(2));
        chart.draw_series(line)?.label(*name).legend(key);
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::LowerRight)
        .label_font(font)
        .background_style(WHITE)
        .draw()?;
    Ok(area.present()?)
}
