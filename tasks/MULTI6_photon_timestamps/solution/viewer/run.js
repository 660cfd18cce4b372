«% extends "workspace/viewer/run.js" %»
«% block read %»
  if (file?.format !== 2) throw new RunError("this viewer reads format 2");
  const events = file.events.map(({ t, source, flux }) => ({
    t: «{"decimal_string": "BigInt(t)", "seconds_and_nanos": "BigInt(t[0]) * 1000000000n + BigInt(t[1])", "offset_from_epoch": "BigInt(file.epoch) + BigInt(t)"}[times]»,
    source: «{"decimal": "BigInt(source)", "hex": "BigInt(`0x${source}`)", "pixel_and_serial": 'source.split("-").map(BigInt).reduce((pixel, serial) => (pixel << 35n) + serial)'}[source]»,
    flux: «'flux === "saturated" ? Infinity : Number(flux)' if bad_flux == "named" else "flux ?? NaN"»,
  }));
  return { name: file.run, events };
«% endblock %»
