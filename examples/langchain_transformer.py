"""Documents to LangChain graph documents, with no LLM. Needs `pip install '.[langchain]'`."""

from langchain_core.documents import Document

from tripla.integrations.langchain import TriplaGraphTransformer

text = "Marie Curie was born in Warsaw. Historians say that she did not patent radium."
graphs = TriplaGraphTransformer().convert_to_graph_documents([Document(text)])
for edge in graphs[0].relationships:
    print(f"({edge.source.id})-[:{edge.type}]->({edge.target.id})")

# To store them: langchain_neo4j.Neo4jGraph(...).add_graph_documents(graphs, include_source=True)
