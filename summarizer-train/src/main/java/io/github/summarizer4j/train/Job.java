package io.github.summarizer4j.train;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.List;

/** The training of one kind of model, with its settings. */
interface Job {
  /** The model and the settings, which must be the same for a run to be resumed. */
  JsonObject identity();

  /** The files that it saves. The last is the one without which the folder does not load. */
  List<String> modelFiles();

  /** Trains, and leaves the model in the folder's checkpoint. */
  Validation train(Plan plan, OutputFolder output, TrainingListener listener) throws IOException;
}
