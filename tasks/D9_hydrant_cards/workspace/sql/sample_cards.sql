INSERT INTO card (hydrant, street, inspected, flow, defects, struck_out) VALUES
«% for card in cards %»
    ('«card[:5]|join("', '")»', «card[5]»),
«% endfor %»
    (' 401', 'Market Square ', '14.05.2019', '900', 'valve', 0),
    ('H401', 'Market Square', '14.05.2019', '1250', '', 0);
