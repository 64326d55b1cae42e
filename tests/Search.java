// Searches with Lucene, for test_engines.py and benchmarks/retrieval.py.
// The arguments are the folder of `morphind export` or "stock", the documents, and the queries.
// For each query it prints the numbers of the best documents, a tab, and the best one highlighted.

import java.nio.file.*;
import java.util.*;
import org.apache.lucene.analysis.*;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.id.IndonesianAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.search.*;
import org.apache.lucene.search.highlight.*;
import org.apache.lucene.store.ByteBuffersDirectory;

public class Search {
    static Analyzer analyzer(String folder) throws Exception {
        if (folder.equals("stock")) return new IndonesianAnalyzer();
        return CustomAnalyzer.builder(Paths.get(folder))
            .withTokenizer("standard")
            .addTokenFilter("lowercase")
            .addTokenFilter("synonym", "synonyms", "synonyms.txt")
            .addTokenFilter("stop", "words", "stopwords.txt")
            .addTokenFilter("stemmerOverride", "dictionary", "stemdict.txt")
            .build();
    }

    static Query query(Analyzer analyzer, String text) throws Exception {
        var query = new BooleanQuery.Builder();
        try (TokenStream stream = analyzer.tokenStream("body", text)) {
            var term = stream.addAttribute(CharTermAttribute.class);
            for (stream.reset(); stream.incrementToken(); ) {
                query.add(new TermQuery(new Term("body", term.toString())), BooleanClause.Occur.SHOULD);
            }
        }
        return query.build();
    }

    public static void main(String[] arguments) throws Exception {
        Analyzer analyzer = analyzer(arguments[0]);
        List<String> texts = Files.readAllLines(Paths.get(arguments[1]));
        var directory = new ByteBuffersDirectory();
        try (var writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
            for (String text : texts) {
                writer.addDocument(List.of(new TextField("body", text, Field.Store.NO)));
            }
        }
        var searcher = new IndexSearcher(DirectoryReader.open(directory));
        for (String line : Files.readAllLines(Paths.get(arguments[2]))) {
            Query query = query(analyzer, line);
            ScoreDoc[] hits = searcher.search(query, 100).scoreDocs;
            var highlighter = new Highlighter(new SimpleHTMLFormatter("[", "]"), new QueryScorer(query));
            for (ScoreDoc hit : hits) System.out.print(hit.doc + " ");
            String best = hits.length == 0 ? "" : texts.get(hits[0].doc);
            System.out.println("\t" + Objects.toString(highlighter.getBestFragment(analyzer, "body", best), ""));
        }
    }
}
