«% extends "workspace/src/chart.js" %»
«% block row %»
    this.rows.push(Array.from({ length: this.width }, () => ({ stitch: "knit", colour: 0 })));
«% endblock %»
