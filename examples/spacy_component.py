"""Facts as spaCy spans. Needs `pip install '.[spacy]'`."""

import spacy

nlp = spacy.blank("en")  # or any trained pipeline
nlp.add_pipe("tripla")

doc = nlp("Marie Curie was born in Warsaw. Historians say that she did not patent radium.")
for fact in doc._.tripla_facts:
    print(fact.status, fact.negated, fact.subject, fact.relation, fact.arguments)
print([(span.text, span.label_) for span in doc.spans["tripla"]])
