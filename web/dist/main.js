/*! Includes Preact, (c) Jason Miller, under the MIT licence. */
