"""A LlamaIndex property graph, built with no LLM. Needs `pip install '.[llamaindex]'`."""

from llama_index.core import PropertyGraphIndex
from llama_index.core.schema import TextNode

from tripla.integrations.llamaindex import TriplaPathExtractor

text = "Marie Curie was born in Warsaw. Historians say that she did not patent radium."
index = PropertyGraphIndex(
    [TextNode(text=text)], kg_extractors=[TriplaPathExtractor()], embed_kg_nodes=False
)
for source, relation, target in index.property_graph_store.get_triplets(["Marie Curie"]):
    print(source.name, "->", relation.label, "->", target.name)
